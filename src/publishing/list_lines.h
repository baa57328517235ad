// Files that are read and changed a line at a time, as the baseware's lists of paths are.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun {

/// A line of one of the baseware's lists, whole, since a path may hold a comma.
struct ListLine {
    Id number = 0;
    std::string text;
};
/// Without blank lines, `//` comments and the `charset` line. Nothing if the file is UTF-16, or is not text.
std::optional<std::vector<ListLine>> read_list(std::string_view bytes);

/// Lines count from 1. Every other byte stays, and so does a byte order mark.
std::string without_lines(std::string_view bytes, const std::set<Id>& numbers);

}  // namespace kibun
