#include "compiler/table_rows.h"

#include <algorithm>

#include "base/problems/files.h"
#include "text/fold.h"
#include "text/spelling.h"

namespace kibun {

std::optional<std::size_t> column_named(std::span<const Bilingual> names, std::string_view written) {
    const std::string name = fold(written);
    for (std::size_t column = 0; column < names.size(); ++column) {
        // Folding leaves kana and kanji as long as they were.
        const Bilingual& known = names[column];
        if (name == known.en || (name.size() == known.ja.size() && name == fold(known.ja))) return column;
    }
    return std::nullopt;
}

void check_header(std::span<const Bilingual> names, std::span<const std::string> header, const Problem& unknown,
                  Location where, Reporter& reporter) {
    std::vector<bool> seen(names.size());
    for (const std::string& written : header) {
        if (const std::optional<std::size_t> column = column_named(names, written)) {
            if (seen[*column]) reporter.report(problem::repeated_column, where, written);
            seen[*column] = true;
            continue;
        }
        const std::string name = fold(written);
        if (name.empty() || name == "note" || name == "notes" || name == "めも" || name == "備考") continue;
        NearestName nearest(name);
        for (const Bilingual& known : names) {
            nearest.consider(known.en);
            nearest.consider(known.ja);
        }
        reporter.report(Mistake(unknown, where, written).suggesting(nearest.best()));
    }
}

bool says_nothing(std::span<const std::string_view> cells, std::span<const std::string> header) {
    constexpr std::string_view remark = "//";
    // A table copied from a chat or a web page brings its Markdown fence.
    if (cells.front().starts_with(remark) || (cells.size() == 1 && cells.front() == "```")) return true;
    // Tables that were pasted together repeat their header.
    if (header.size() > 1 && std::equal(cells.begin(), cells.end(), header.begin(), header.end())) return true;
    return std::all_of(cells.begin(), cells.end(), [](std::string_view cell) { return cell.empty(); });
}

void pick_cells(const CsvReader& row, std::size_t width, std::span<const std::optional<std::size_t>> columns,
                std::span<std::string_view> picked, Location where) {
    const std::vector<std::string_view>& cells = row.cells();
    if (row.broken_quote()) throw Mistake(problem::unclosed_quote, where);
    for (std::size_t index = width; index < cells.size(); ++index) {
        if (!cells[index].empty()) throw Mistake(problem::extra_cells, where, cells[index]);
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column] && *columns[column] < cells.size()) picked[column] = cells[*columns[column]];
    }
}

}  // namespace kibun
