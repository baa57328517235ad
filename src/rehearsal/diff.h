// Expected lines against actual ones. In an expected line, `*` matches anything.
#pragma once

#include <string>
#include <vector>

namespace kibun {

/// Empty if they agree. Otherwise every line, with `- ` before one that is missing and `+ ` before one that is extra.
std::vector<std::string> diff_lines(const std::vector<std::string>& expected, const std::vector<std::string>& actual);

}  // namespace kibun
