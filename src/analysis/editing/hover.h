// What there is to say about a name, in Markdown.
#pragma once

#include <string>
#include <vector>

#include "analysis/editing/marks.h"

namespace kibun::editing {

/// Empty if there is nothing. `block` is the folded name of the block that it stands in, which a Reference needs.
std::string describe(Draft& draft, const Symbol& symbol, std::string_view block = {});

/// The same, and for a name that a variant has for itself, the line that gives it.
std::string describe(Draft& draft, const Document& document, const Mark& mark);

/// The full paths of the pictures of a face or a surface, from the bottom up.
std::vector<std::string> pictures_of(Draft& draft, const Symbol& symbol);

}  // namespace kibun::editing
