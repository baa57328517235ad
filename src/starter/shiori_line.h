// The `shiori` line of a descript.txt, changed as bytes so that the file's charset never matters.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kibun {

/// Decoded. Empty if there is no such line.
std::string shiori_named_in(std::string_view descript);

struct LineChange {
    /// Either is empty for no line. The new one holds the line break that it needed.
    std::string before;
    std::string after;
};

/// What would make the file name `module`, whose name is ASCII. It must be text, and not UTF-16.
LineChange shiori_line_change(std::string_view descript, std::string_view module);

/// Nothing if the file no longer has `from`. An empty one stands at the end.
std::optional<std::string> with_line_changed(std::string descript, const std::string& from, const std::string& to);

}  // namespace kibun
