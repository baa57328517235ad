// The only place where text is made safe for a script. No character that passes here can begin a tag or a variable.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// For the balloon: `\\` and `\%`. A control character becomes a space or nothing.
void append_balloon_char(std::string& script, char32_t c);

/// Where no escape works in every baseware, the characters with a meaning become their full-width twins.
enum class InertPlace { tag_argument, resource };
void append_inert(std::string& script, std::string_view text, InertPlace place);

}  // namespace kibun
