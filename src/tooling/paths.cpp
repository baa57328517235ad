#include "tooling/paths.h"

#include <algorithm>

#include "platform/native.h"
#include "text/characters.h"
#include "text/charset.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

/// With any extension after it, such a name still means the device.
bool is_device(std::string_view stem) {
    const std::u32string name = to_code_points(path_key(trim(stem)));
    if (name.size() == 4 && (name.starts_with(U"com") || name.starts_with(U"lpt")))
        return std::u32string_view(U"0123456789¹²³").find(name.back()) != std::u32string_view::npos;
    const auto devices = {U"con", U"prn", U"aux", U"nul", U"conin$", U"conout$"};
    return std::find(devices.begin(), devices.end(), name) != devices.end();
}

}  // namespace

bool windows_can_name(std::string_view name) {
    return !name.empty() && is_utf8(name) && name == without_controls(name) && !name.ends_with('.') &&
           !name.ends_with(' ') && name.find_first_of("<>:\"|?*\\/") == std::string_view::npos &&
           !is_device(name.substr(0, name.find('.')));
}

std::string path_key(std::string_view path) {
    std::string key;
    for (const char32_t c : to_code_points(compose(replace_invalid(path)))) append_char(key, lower_case(c));
    return key;
}

std::string typed_path_key(std::string_view path) {
    std::string key;
    // Japanese fonts draw the backslash as a yen sign, and so it gets typed as one.
    for (const char32_t c : to_code_points(path_key(path))) append_char(key, c == U'\\' || c == U'¥' ? U'/' : c);
    return key;
}

bool lies_in(std::string_view path, std::string_view folder) {
    const auto is_separator = [](char c) { return c == '/' || c == '\\'; };
    return !folder.empty() && path.starts_with(folder) &&
           (path.size() == folder.size() || is_separator(path[folder.size()]) || is_separator(folder.back()));
}

std::string absolute_folder(const std::string& folder) {
    return utf8_path(
        std::filesystem::absolute(native_path(folder.empty() ? "." : folder) / "").lexically_normal().parent_path());
}

std::string resolved_path(const std::string& path) {
    const std::filesystem::path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(native_path(path)));
    return utf8_path(whole.has_filename() ? whole : whole.parent_path());
}

std::string path_from(const std::string& ancestor, const std::string& folder) {
    const std::string path =
        utf8_path(native_path(absolute_folder(folder)).lexically_relative(native_path(absolute_folder(ancestor))));
    return path == "." ? "" : path + '/';
}

}  // namespace kibun
