// A file of things to say to a ghost: one a line, or a column of a table.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kibun::cli {

/// `column` is a number or a header, and by default the last. Throws Failure if that is unclear, or if there are none.
std::vector<std::string> read_utterances(const std::string& path, const std::optional<std::string>& column);

}  // namespace kibun::cli
