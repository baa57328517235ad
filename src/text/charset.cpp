#include "text/charset.h"

#include <utf8/checked.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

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

bool take_byte_order_mark(std::string_view& bytes) {
    const bool marked = bytes.starts_with(byte_order_mark);
    if (marked) bytes.remove_prefix(byte_order_mark.size());
    return marked;
}

[[gnu::flatten]] bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::size_t ascii_length(std::string_view bytes) {
    std::size_t length = 0;
    for (std::uint64_t eight = 0; length + sizeof eight <= bytes.size(); length += sizeof eight) {
        std::memcpy(&eight, bytes.data() + length, sizeof eight);
        if ((eight & 0x8080808080808080) != 0) break;
    }
    while (length < bytes.size() && (bytes[length] & 0x80) == 0) ++length;
    return length;
}

bool is_ascii(std::string_view bytes) {
    return ascii_length(bytes) == bytes.size();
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
