// Code points of text that is already known to be valid UTF-8.
#pragma once

#include <utf8/unchecked.h>

#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

namespace kibun {

/// The character at `position`, which moves past it.
[[gnu::flatten]] inline char32_t next_char(std::string_view text, std::size_t& position) {
    const char* cursor = text.data() + position;
    const char32_t character = utf8::unchecked::next(cursor);
    position = static_cast<std::size_t>(cursor - text.data());
    return character;
}

/// 0 at the end of the text.
inline char32_t char_at(std::string_view text, std::size_t position) {
    return position < text.size() ? next_char(text, position) : 0;
}

constexpr bool starts_char(char byte) {
    return (byte & 0xC0) != 0x80;
}

/// Where the character that ends at `position` begins.
inline std::size_t previous_position(std::string_view text, std::size_t position) {
    while (position > 0 && !starts_char(text[--position])) {
    }
    return position;
}

/// 0 at the start of the text.
inline char32_t char_before(std::string_view text, std::size_t position) {
    return position == 0 ? 0 : char_at(text, previous_position(text, position));
}

inline void append_char(std::string& text, char32_t character) {
    if (character < 0x80) return text.push_back(static_cast<char>(character));
    std::array<char, 4> bytes{};
    text.append(bytes.data(),
                static_cast<std::size_t>(utf8::unchecked::append(character, bytes.data()) - bytes.data()));
}

inline std::size_t count_chars(std::string_view text) {
    std::size_t count = 0;
    for (const char byte : text) count += starts_char(byte) ? 1U : 0U;
    return count;
}

/// The ASCII character that an IME's full-width one stands for.
constexpr char32_t narrow(char32_t c) {
    if (c < 0xA0) return c;
    if (c >= U'！' && c <= U'～') return c - 0xFEE0;
    if (c == 0x3000 || c == 0xA0) return ' ';
    return c == U'−' ? '-' : c;
}

constexpr bool is_space(char32_t c) {
    return narrow(c) == ' ' || (c >= '\t' && c <= '\r') || c == 0xFEFF || c == 0x200B;
}
constexpr bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029;
}
constexpr bool is_digit(char32_t c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_ascii_letter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
/// A letter or digit of a script that puts spaces between words.
constexpr bool is_latin(char32_t c) {
    return is_ascii_letter(c) || is_digit(c) || (c >= 0xC0 && c < 0x530 && c != U'×' && c != U'÷') ||
           (c >= 0x1E00 && c < 0x2000);
}
constexpr bool is_hiragana(char32_t c) {
    return c >= U'ぁ' && c <= U'ゟ';
}
constexpr bool is_katakana(char32_t c) {
    return (c >= U'ァ' && c <= U'ヾ' && c != U'・') || (c >= U'ｦ' && c <= U'ﾟ');
}
constexpr bool is_kanji(char32_t c) {
    return (c >= 0x3400 && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0x20000 && c <= 0x3FFFF) || c == U'々';
}
constexpr bool is_japanese(char32_t c) {
    return is_hiragana(c) || is_katakana(c) || is_kanji(c);
}

inline bool has_japanese(std::string_view text) {
    for (std::size_t position = 0; position < text.size();) {
        if (is_japanese(next_char(text, position))) return true;
    }
    return false;
}

}  // namespace kibun
