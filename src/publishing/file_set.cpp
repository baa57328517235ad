#include "publishing/file_set.h"

#include <algorithm>

#include "base/source.h"
#include "platform/files.h"
#include "platform/native.h"
#include "rehearsal/wording.h"
#include "text/characters.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

[[noreturn]] void fail_to_read(const std::string& path, std::error_code error) {
    throw Failure({"{0} を読めません: {1}", "Cannot read {0}: {1}"}, {replace_invalid(path), describe(error)});
}

std::filesystem::path plain_path(const std::string& folder) {
    return (std::filesystem::absolute(native_path(folder)) / "").lexically_normal().parent_path();
}

}  // namespace

std::optional<std::string> read_if_present(const std::string& path) {
    FileContent content = read_file(path, release_bytes);
    if (content.missing()) return std::nullopt;
    if (content.error) fail_to_read(path, content.error);
    return std::move(content.bytes);
}

std::vector<std::string> list_or_fail(const std::string& folder) {
    FileList list = list_files(folder);
    if (list.error) fail_to_read(folder, list.error);
    return std::move(list.paths);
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

std::string resolved_path(const std::string& path) {
    const std::filesystem::path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(native_path(path)));
    return utf8_path(whole.has_filename() ? whole : whole.parent_path());
}

std::string path_from(const std::string& ancestor, const std::string& folder) {
    const std::string path = utf8_path(plain_path(folder).lexically_relative(plain_path(ancestor)));
    return path == "." ? "" : path + '/';
}

std::optional<std::string> ghost_root(const std::string& master) {
    for (std::filesystem::path path = plain_path(master); path.has_relative_path(); path = path.parent_path()) {
        if (path_key(utf8_path(path)).ends_with("/ghost/master")) return utf8_path(path.parent_path().parent_path());
    }
    return std::nullopt;
}

std::optional<std::vector<ListLine>> read_list(std::string_view bytes) {
    const std::optional<std::vector<BasewareLine>> parsed = read_baseware_text(bytes);
    if (!parsed) return std::nullopt;
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    std::vector<ListLine> lines;
    Id number = 0;
    for (const BasewareLine& line : *parsed) {
        std::string_view raw;
        for (; number < line.number; ++number) raw = take_line(bytes);
        if (line.key == "charset") continue;
        const std::optional<std::string> text =
            decode(std::string(raw), is_utf8(raw) ? Charset::utf8 : Charset::shift_jis);
        lines.push_back({number, std::string(trim(text.value_or(replace_invalid(raw))))});
    }
    return lines;
}

}  // namespace kibun
