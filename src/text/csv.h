// Delimited tables as spreadsheets write and read them.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun {

class CsvReader {
public:
    CsvReader(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    /// Moves to the next row; false at the end.
    bool next();
    /// The same, but a row whose first cell ends at a tab was pasted from a spreadsheet, and is parted at its tabs.
    bool next_allowing_tabs();

    /// Trimmed and unquoted. Valid until the next row.
    [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
    /// The line on which the row begins.
    [[nodiscard]] Id line() const { return line_; }
    /// A quote in this row is not closed at the end of a cell. The row then ends with its line.
    [[nodiscard]] bool broken_quote() const { return broken_quote_; }

private:
    std::string_view take_quoted();
    std::string_view take_plain();

    std::string_view rest_;
    char delimiter_;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unquoted_;
    Id line_ = 0;
    Id next_line_ = 1;
    bool broken_quote_ = false;
};

/// Those that a table may have: the comma, and a tab or a semicolon if there is one in it.
std::string possible_delimiters(std::string_view text);

/// A cell that a spreadsheet shows as this text and never runs as a formula. CsvReader gives the text back.
std::string csv_cell(std::string_view text);

}  // namespace kibun
