#include "cli/talk/utterances.h"

#include <algorithm>
#include <span>

#include "cli/common/command.h"
#include "text/csv.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

struct FilledRow {
    Id line;
    std::vector<std::string> cells;  ///< Up to the last that has text.
};
using FilledRows = std::vector<FilledRow>;

FilledRows filled_rows(std::string_view text, char delimiter) {
    FilledRows rows;
    for (CsvReader reader(text, delimiter); reader.next();) {
        std::vector<std::string> cells(reader.cells().begin(), reader.cells().end());
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
        if (!cells.empty()) rows.push_back({reader.line(), std::move(cells)});
    }
    return rows;
}

std::vector<std::string> cells_at(std::span<const FilledRow> rows, std::size_t column) {
    std::vector<std::string> cells;
    for (const FilledRow& row : rows) {
        if (column < row.cells.size() && !row.cells[column].empty()) cells.push_back(row.cells[column]);
    }
    return cells;
}

std::vector<std::string> under_header(const std::vector<FilledRows>& readings, const std::string& header) {
    constexpr std::size_t rows_searched = 30;
    for (const FilledRows& rows : readings) {
        for (std::size_t row = 0; row < std::min(rows.size(), rows_searched); ++row) {
            for (std::size_t column = 0; column < rows[row].cells.size(); ++column) {
                if (fold(rows[row].cells[column]) == fold(header))
                    return cells_at(std::span(rows).subspan(row + 1), column);
            }
        }
    }
    throw Failure({"「{0}」という見出しはありません。見出しのない表では、列を番号で指定してください。",
                   "There is no header \"{0}\". For a table without headers, give the column's number."},
                  {header});
}

FilledRows::const_iterator first_uneven(const FilledRows& rows) {
    return std::find_if(rows.begin(), rows.end(),
                        [&](const FilledRow& row) { return row.cells.size() != rows.front().cells.size(); });
}

/// `readings` are the table under each delimiter that it may have, the usual one first.
std::vector<std::string> column_of(const std::vector<FilledRows>& readings, const std::optional<std::string>& column) {
    const int number = column ? parse_integer(*column).value_or(0) : 0;
    if (column && number <= 0) return under_header(readings, *column);
    const auto even = std::find_if(readings.begin(), readings.end(), [](const FilledRows& rows) {
        return !rows.empty() && rows.front().cells.size() > 1 && first_uneven(rows) == rows.end();
    });
    const FilledRows& rows = even != readings.end() ? *even : readings.front();
    if (column || rows.empty()) return cells_at(rows, static_cast<std::size_t>(number - 1));
    if (const auto uneven = first_uneven(rows); uneven != rows.end()) {
        throw Failure(
            {"{0} 行目は、最初の行と列の数が違います。発言の列を --column で指定してください。",
             "Line {0} ends in another column than the first row. Name the utterances' column with --column."},
            {std::to_string(uneven->line)});
    }
    return cells_at(rows, rows.front().cells.size() - 1);
}

}  // namespace

std::vector<std::string> read_utterances(const std::string& path, const std::optional<std::string>& column) {
    const Source source = read_text_or_fail(path);
    const std::string name = fold(path);
    const std::vector<std::string_view> lines = split(source.text, U"\r\n");
    const bool tabs = std::any_of(lines.begin(), lines.end(),
                                  [](std::string_view line) { return line.find('\t') != std::string_view::npos; });
    std::vector<FilledRows> readings;
    for (const char delimiter : std::string_view(name.ends_with(".csv")                     ? ",\t;"
                                                 : tabs || column || name.ends_with(".tsv") ? "\t"
                                                                                            : ""))
        readings.push_back(filled_rows(source.text, delimiter));
    std::vector<std::string> utterances =
        readings.empty() ? std::vector<std::string>(lines.begin(), lines.end()) : column_of(readings, column);
    if (utterances.empty()) throw Failure({"{0} に発言がありません。", "There is no utterance in {0}."}, {path});
    return utterances;
}

}  // namespace kibun::cli
