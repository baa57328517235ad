#include "compiler/baseware_text.h"

#include "base/source.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

BasewareLine split_baseware_line(Id number, std::string_view text) {
    const Found comma = find_symbol(text, ',');
    const std::string_view key = trim(text.substr(0, comma.begin));
    return {number, fold(key), compose(std::string(key)),
            comma ? compose(std::string(trim(text.substr(comma.end)))) : ""};
}

}  // namespace

std::optional<std::vector<BasewareLine>> read_baseware_text(std::string_view bytes) {
    if (is_utf16_or_binary(bytes)) return std::nullopt;
    const bool marked = take_byte_order_mark(bytes);

    // Comments, which are pasted from anywhere, have no say in the charset.
    std::vector<std::pair<Id, std::string_view>> raw_lines;
    std::optional<Charset> declared;
    bool all_utf8 = true;
    bool any_utf8 = marked;
    for (Id number = 1; !bytes.empty(); ++number) {
        const std::string_view raw = take_line(bytes);
        const BasewareLine line = split_baseware_line(number, replace_invalid(raw));
        if (line.key.empty() || starts_comment(line.key)) continue;
        if (line.key == "charset") declared = charset_named(line.value).value_or(Charset::utf8);
        all_utf8 = all_utf8 && is_utf8(raw);
        any_utf8 = any_utf8 || (!is_ascii(raw) && is_utf8(raw));
        raw_lines.emplace_back(number, raw);
    }
    if (marked) declared = Charset::utf8;
    const Charset charset = all_utf8 || (any_utf8 && declared == Charset::utf8) ? Charset::utf8 : Charset::shift_jis;

    std::vector<BasewareLine> lines;
    for (const auto& [number, raw] : raw_lines) {
        const std::optional<std::string> text = decode(std::string(raw), charset);
        lines.push_back(split_baseware_line(number, text ? *text : replace_invalid(raw)));
        lines.back().misencoded = !text || (declared.value_or(charset) != charset && !is_ascii(raw));
    }
    return lines;
}

}  // namespace kibun
