#include "publishing/delete_list.h"

#include <algorithm>
#include <set>

#include "compiler/baseware_text.h"
#include "publishing/list_lines.h"
#include "text/charset.h"
#include "text/strings.h"
#include "tooling/paths.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

/// Nothing if the file is ASCII and declares none, and so can still be either.
std::optional<Charset> charset_of_list(std::string_view bytes) {
    if (bytes.starts_with(byte_order_mark)) return Charset::utf8;
    for (const BasewareLine& line : read_baseware_text(bytes).value_or(std::vector<BasewareLine>())) {
        if (line.key == "charset") return charset_named(line.value).value_or(Charset::utf8);
    }
    if (is_ascii(bytes)) return std::nullopt;
    return is_utf8(bytes) ? Charset::utf8 : Charset::shift_jis;
}

}  // namespace

bool is_delete_list(std::string_view path) {
    constexpr std::string_view stem = "delete";
    const std::string key = path_key(path);
    const std::size_t end = key.find_first_not_of("0123456789", stem.size());
    return key.starts_with(stem) && end != std::string::npos && key.substr(end) == ".txt";
}

bool deletes(std::string_view line, std::string_view path) {
    const std::string named = typed_path_key(line);
    const std::string file = path_key(path);
    return named.ends_with('/') ? file.starts_with(named) : file == named;
}

std::string revised_delete_list(std::string_view bytes, const std::vector<std::string>& gone,
                                const std::vector<std::string>& wanted) {
    std::optional<std::vector<ListLine>> lines = read_list(bytes);
    if (!lines)
        throw Failure({"delete.txt を読めません。UTF-8 か Shift_JIS で保存し直してください。",
                       "delete.txt cannot be read. Save it again as UTF-8 or Shift_JIS."});
    std::set<Id> dropped;
    for (const ListLine& line : *lines) {
        if (std::any_of(wanted.begin(), wanted.end(),
                        [&](const std::string& path) { return deletes(line.text, path); }))
            dropped.insert(line.number);
    }
    std::string added;
    for (std::string path : gone) {
        const auto names_it = [&](const ListLine& line) {
            return !dropped.contains(line.number) && deletes(line.text, path);
        };
        if (std::any_of(lines->begin(), lines->end(), names_it)) continue;
        std::replace(path.begin(), path.end(), '/', '\\');
        added.append(replace_invalid(path)) += "\r\n";
    }

    const std::optional<Charset> charset = charset_of_list(bytes);
    std::string kept = without_lines(bytes, dropped);
    if (!charset && !is_ascii(added)) kept.insert(0, "charset,UTF-8\r\n");
    const bool in_a_line = !kept.empty() && kept != byte_order_mark && !kept.ends_with('\n') && !kept.ends_with('\r');
    if (in_a_line && !added.empty()) kept += "\r\n";
    return kept + encode(added, charset.value_or(Charset::utf8));
}

}  // namespace kibun
