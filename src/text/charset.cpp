#include "text/charset.h"

#include <utf8/checked.h>

#include <algorithm>

#include "platform/system.h"
#include "text/characters.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {

std::optional<Charset> charset_named(std::string_view name) {
    for (const std::string_view spelling : {"UTF-8", "UTF8"}) {
        if (equal_ignoring_case(name, spelling)) return Charset::utf8;
    }
    for (const std::string_view spelling : {"Shift_JIS", "Shift-JIS", "ShiftJIS", "SJIS", "CP932", "Windows-31J"}) {
        if (equal_ignoring_case(name, spelling)) return Charset::shift_jis;
    }
    return std::nullopt;
}

std::string_view name_of(Charset charset) {
    return charset == Charset::utf8 ? "UTF-8" : "Shift_JIS";
}

[[gnu::flatten]] std::size_t end_of_plain_text(std::string_view bytes, std::size_t start) {
    std::size_t at = start;
    for (; at + 2 < bytes.size(); at += 3) {
        const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(bytes[at + offset]); };
        while (byte(0) < 0x80) {
            if (++at + 2 == bytes.size()) return at;
        }
        if (byte(0) < 0xE2 || byte(0) > 0xEC || (byte(1) & 0xC0) != 0x80 || (byte(2) & 0xC0) != 0x80) break;
        const bool voicing_mark = (byte(2) == 0x99 || byte(2) == 0x9A) && byte(1) == 0x82 && byte(0) == 0xE3;
        if (voicing_mark) break;
    }
    return at;
}

[[gnu::flatten]] std::size_t utf8_length(std::string_view bytes) {
    const char* end = bytes.data();
    utf8::internal::validate_next(end, bytes.data() + bytes.size());
    return static_cast<std::size_t>(end - bytes.data());
}

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0, length = 0; (at = end_of_plain_text(bytes, at)) < bytes.size(); at += length) {
        length = utf8_length(bytes.substr(at));
        if (length == 0) return false;
    }
    return true;
}

bool is_ascii(std::string_view bytes) {
    return std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string replace_invalid(std::string_view bytes) {
    // utfcpp throws on a sequence cut off by the end, so the text gets an end that cannot be.
    const std::string padded = std::string(bytes) + ' ';
    std::string text;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(text));
    text.pop_back();
    return text;
}

std::optional<std::string> decode(std::string bytes, Charset charset) {
    if (charset == Charset::shift_jis) return cp932_to_utf8(bytes);
    if (!is_utf8(bytes)) return std::nullopt;
    return bytes;
}

std::string encode(std::string text, Charset charset) {
    if (charset == Charset::utf8) return text;
    text = compose(std::move(text));
    // Code page 932 knows these by other code points. The yen sign must never become a backslash.
    constexpr std::u32string_view common = U"〜−—‖¢£¬¥‾";
    constexpr std::u32string_view in_cp932 = U"～－―∥￠￡￢￥￣";
    std::string mapped;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        const std::size_t index = common.find(c);
        append_char(mapped, index == std::u32string_view::npos ? c : in_cp932[index]);
    }
    return utf8_to_cp932(mapped);
}

}  // namespace kibun
