#include "starter/starter.h"

#include <map>

#include "base/source.h"
#include "platform/native.h"
#include "starter/embedded.h"
#include "starter/this_release.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

constexpr const char* starter_module = "ghost/master/shiori.dll";

std::map<std::string, std::string> starter_files(const std::string& starter) {
    std::map<std::string, std::string> files;
    for (const auto& [name, bytes] : embedded_files()) {
        const std::string_view set = name.substr(0, name.find('/'));
        const std::string_view path = name.substr(set.size() + 1);
        if (set == "common" || (set == "samples" && starter.starts_with("sample"))) files.emplace(path, bytes);
        if (set == starter) files[std::string(path)] = bytes;
    }
    return files;
}

/// With the ghost's name in it, and line endings that every Windows editor shows.
std::string personalised(std::string_view text, const std::string& name) {
    constexpr std::string_view mark = "@NAME@";
    std::string result;
    while (!text.empty()) {
        std::string line(take_line(text));
        if (const std::size_t at = line.find(mark); at != std::string::npos) line.replace(at, mark.size(), name);
        result.append(line) += "\r\n";
    }
    return result;
}

}  // namespace

std::map<std::string, std::string> starter_contents(const std::string& starter, const std::string& name) {
    std::map<std::string, std::string> files = starter_files(starter);
    const Release release = this_release();
    const Language language = starter.ends_with("en") ? Language::en : Language::ja;
    for (const auto& [file, bytes] : release.in(language)) files["ghost/master/" + file] = bytes;
    files[std::string("ghost/master/") + record_name] = ReleaseRecord::of(release.in(language), language).text();
    if (!release.module.empty()) files[starter_module] = release.module;
    for (auto& [file, bytes] : files) {
        if (!is_utf16_or_binary(bytes)) bytes = personalised(bytes, name);
    }
    return files;
}

bool make_ghost(const std::string& folder, const std::string& starter) {
    const std::filesystem::path path =
        std::filesystem::absolute(native_path(folder) / "").lexically_normal().parent_path();
    if (std::filesystem::exists(path) && !(std::filesystem::is_directory(path) && std::filesystem::is_empty(path))) {
        throw Failure({"{0} はもうあります。上書きはしないので、別の名前にしてください。",
                       "{0} already exists, and nothing is overwritten. Choose another name."},
                      {folder});
    }
    const std::map<std::string, std::string> files =
        starter_contents(starter, compose(without_controls(utf8_path(path.filename()))));
    for (const auto& [file, bytes] : files) write_or_fail(utf8_path(path) + '/' += file, bytes);
    return files.contains(starter_module);
}

}  // namespace kibun
