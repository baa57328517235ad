#include "ghost/saori_modules.h"

#include <stdexcept>

#include "base/limits.h"
#include "base/problems/outside.h"
#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "protocol/saori.h"

namespace kibun {
namespace {

const Problem& wording_of(LibraryError::Cause cause) {
    switch (cause) {
        case LibraryError::Cause::itself: return problem::saori_is_self;
        case LibraryError::Cause::load_failed: return problem::saori_load_failed;
        case LibraryError::Cause::no_exports: break;
    }
    return problem::saori_not_a_module;
}

}  // namespace

SaoriModules::Module& SaoriModules::open(const std::string& path, Location where) {
    const std::optional<std::string> inner = inner_path(path);
    if (!inner) throw Mistake(problem::saori_outside, where, path);
    if (const auto loaded = modules_.find(*inner); loaded != modules_.end()) return loaded->second;
    const std::string file = library_for(folder_ + *inner);
    if (!path_exists(file)) throw Mistake(problem::saori_missing, where, path);
    if (modules_.size() >= limits::saori_modules) throw Mistake(problem::saori_too_many, where, path);

    auto library = std::make_unique<Library>(file, file.substr(0, file.rfind('/')));
    const std::optional<SaoriResponse> version =
        read_saori_response(library->request(write_saori_probe()).value_or(""), Charset::shift_jis);
    if (!version || version->status != Status::ok) throw Mistake(problem::saori_not_a_module, where, path);
    return modules_[*inner] = {std::move(library), version->charset};
}

SaoriAnswer SaoriModules::call(const std::string& path, std::span<const std::string> arguments, Location where) {
    try {
        Module& module = open(path, where);
        const std::string bytes = module.library->request(write_saori_call(arguments, module.charset)).value_or("");
        std::optional<SaoriResponse> response =
            bytes.size() <= limits::request_bytes ? read_saori_response(bytes, module.charset) : std::nullopt;
        if (!response) throw Mistake(problem::saori_unreadable, where, path);
        if (response->status != Status::ok && response->status != Status::no_content)
            throw Mistake(problem::saori_refused, where, path, std::to_string(static_cast<int>(response->status)));
        return {std::move(response->result), std::move(response->values)};
    } catch (const LibraryError& error) {
        throw Mistake(wording_of(error.cause), where, path);
    } catch (const std::runtime_error& error) {
        throw Mistake(problem::saori_failed, where, path, error.what());
    }
}

}  // namespace kibun
