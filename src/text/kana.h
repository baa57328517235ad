// How hiragana, katakana and half-width katakana answer to each other.
#pragma once

#include <string_view>

namespace kibun {

inline constexpr char32_t combining_dakuten = 0x3099;
inline constexpr char32_t combining_handakuten = 0x309A;

/// With the punctuation and the two voicing marks of the same block.
constexpr bool is_half_width_kana(char32_t c) {
    return c >= U'｡' && c <= U'ﾟ';
}
/// Their full-width twins, in the same order.
inline constexpr std::u32string_view full_width_kana =
    U"。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテト"
    U"ナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゛゜";

/// A half-width voicing mark as the one that joins with the kana before it. Anything else as it is.
constexpr char32_t combining_form(char32_t c) {
    return c == U'ﾞ' ? combining_dakuten : c == U'ﾟ' ? combining_handakuten : c;
}

constexpr char32_t hiragana_of(char32_t c) {
    return c >= U'ァ' && c <= U'ヶ' ? c - (U'ァ' - U'ぁ') : c;
}
constexpr char32_t katakana_of(char32_t c) {
    return c >= U'ぁ' && c <= U'ゖ' ? c + (U'ァ' - U'ぁ') : c;
}

}  // namespace kibun
