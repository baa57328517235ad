// Text from one script, width or case to the other. What has no twin stays as it is.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// Both take half-width katakana too, and give full-width kana.
std::string to_hiragana(std::string_view text);
std::string to_katakana(std::string_view text);

/// ASCII, the space, katakana and their punctuation.
std::string to_half_width(std::string_view text);
std::string to_full_width(std::string_view text);

std::string to_upper_case(std::string_view text);
std::string to_lower_case(std::string_view text);

}  // namespace kibun
