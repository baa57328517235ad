#include "compiler/base_file.h"

#include "base/limits.h"
#include "base/problems/base_shiori.h"
#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "platform/library.h"

namespace kibun {
namespace {

/// Zero beyond the end.
std::size_t word_at(std::string_view bytes, std::size_t at) {
    if (at + 2 > bytes.size()) return 0;
    return static_cast<unsigned char>(bytes[at]) + std::size_t{256} * static_cast<unsigned char>(bytes[at + 1]);
}

/// The PE format: the DOS header points at the PE header, whose optional header begins with its kind.
bool is_64_bit_dll(std::string_view bytes) {
    constexpr std::size_t pointer_to_header = 0x3C;
    constexpr std::size_t optional_header = 24;
    constexpr std::size_t pe32_plus = 0x20B;
    return bytes.starts_with("MZ") && word_at(bytes, word_at(bytes, pointer_to_header) + optional_header) == pe32_plus;
}

/// Of any release, and under any name.
bool is_kibun_module(std::string_view bytes) {
    // Its answer to `craftman`.
    return bytes.find("The Kibun project") != std::string_view::npos;
}

}  // namespace

BaseFile find_base_file(const std::string& master, const std::string& name) {
    const std::optional<std::string> inner = inner_path(name);
    if (!inner) return {{}, diagnose(problem::base_outside, ini_name, name)};
    BaseFile file{library_for(master + *inner)};
    const FileContent content = read_file(file.path, limits::file_bytes);
    const Problem* const fault = content.missing()                ? &problem::base_missing
                                 : is_kibun_module(content.bytes) ? &problem::base_is_kibun
                                 : is_64_bit_dll(content.bytes)   ? &problem::base_is_64_bit
                                                                  : nullptr;
    if (fault != nullptr) file.fault = diagnose(*fault, ini_name, name);
    file.foreign = content.bytes.starts_with("MZ") && !loads_dlls();
    return file;
}

}  // namespace kibun
