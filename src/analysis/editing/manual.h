// Looking a word up in the manual's tables, so that an editor explains it as the manual does.
#pragma once

#include <string>
#include <string_view>

#include "analysis/editing/marks.h"

namespace kibun::editing {

/// The rows about one of the language's own words, or a reserved block, in Markdown. Empty if there are none.
std::string manual_entry(const Symbol& symbol, Language language);

/// The Japanese name of an attribute as people write it, since the parser's table has it folded.
std::string_view spelling_in_manual(std::string_view folded);

/// The sentence that every word of a standard genre fits, such as `go to the ~`. Empty for any other genre.
std::string_view frame_of_genre(std::string_view folded);

}  // namespace kibun::editing
