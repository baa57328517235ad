// Chat models write Markdown even when told not to, and a balloon would show its marks.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// Keeps the words and the lines. An action in asterisks that stands as a sentence of its own, like `*sighs*`, goes
/// whole. Marks that pair with nothing, as in `2*3`, `snake_case` and `(*^_^*)`, stay. Time is quadratic in a line.
std::string without_markdown(std::string_view text);

}  // namespace kibun
