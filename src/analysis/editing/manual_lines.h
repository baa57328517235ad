// The tables of the manual, which cmake/manual.cmake puts in the program.
#pragma once

#include <span>
#include <string_view>

namespace kibun::editing {

struct ManualLine {
    std::string_view page;  ///< Such as `en/dictionary`.
    std::string_view text;  ///< One line of a table.
};

std::span<const ManualLine> manual_lines();

}  // namespace kibun::editing
