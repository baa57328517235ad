// What Kibun takes from the Unicode Character Database: case, and the joining of a letter with its accent.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// One character for one, so ß has no capital.
char32_t upper_case(char32_t c);
char32_t lower_case(char32_t c);

/// False for nearly all of Japanese and English text, which so never pays for a search.
constexpr bool may_combine(char32_t c) {
    return c >= 0x300 && (c < 0x1C00 || c == 0x3099 || c == 0x309A);
}

/// The one character that `base` and the combining `mark` after it make, or 0.
char32_t composed(char32_t base, char32_t mark);

/// Joins the accents, voicing marks and Hangul that macOS keeps apart. Unlike NFC it replaces no character that stands
/// alone, so the old forms of kanji in people's names, and the Å of Shift_JIS, stay as they were typed.
std::string compose(std::string text);
/// False too if it is not UTF-8.
bool is_composed(std::string_view text);

}  // namespace kibun
