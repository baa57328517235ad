#include "compiler/word_rows.h"

#include <algorithm>
#include <cstdlib>

#include "base/limits.h"
#include "base/problems/files.h"
#include "compiler/table_rows.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The header is the row near the top that names `word` and the most other columns, under any delimiter.
std::optional<WordTableLayout> find_header(std::string_view text) {
    std::optional<WordTableLayout> best;
    std::size_t best_score = 0;
    for (const char delimiter : possible_delimiters(text)) {
        CsvReader rows(text, delimiter);
        for (int row = 0; row < rows_before_header && rows.next(); ++row) {
            WordTableLayout layout{delimiter, rows.line(), rows.cells().size(), {}};
            std::size_t score = 0;
            for (std::size_t index = 0; index < layout.width; ++index) {
                const std::optional<std::size_t> column = column_named(word_column_names, rows.cells()[index]);
                if (!column || layout.columns[*column]) continue;
                layout.columns[*column] = index;
                ++score;
            }
            if (!layout.columns[0] || score <= best_score) continue;
            best = layout;
            best_score = score;
        }
    }
    return best;
}

/// Such a row may also be just what its author meant, so it is still read.
void check_delimiters(const WordTableLayout& layout, const std::vector<std::string_view>& cells, Location where,
                      Reporter& reporter) {
    const auto report = [&](std::string_view cell) {
        reporter.report(problem::other_delimiter, where, shorten(without_controls(cell), 40));
    };
    for (const std::optional<std::size_t> index : layout.columns) {
        if (index && *index < cells.size() && cells[*index].find('\t') != std::string_view::npos)
            return report(cells[*index]);
    }
    if (cells.size() > 1 || layout.width == 1) return;
    const std::size_t parts = split(cells.front(), layout.delimiter == ',' ? U";" : U",;").size();
    if (parts >= std::min<std::size_t>(layout.width, 3)) report(cells.front());
}

WordRow read_word_row(const WordTableLayout& layout, const CsvReader& reader, Location where) {
    std::array<std::string_view, word_column_count> by_column;
    pick_cells(reader, layout.width, layout.columns, by_column, where);
    const auto cell = [&](WordColumn column) { return by_column[static_cast<std::size_t>(column)]; };
    using enum WordColumn;
    WordRow row{cell(word), cell(pos), cell(genre), cell(title), cell(forms), 0, {}, where};
    if (row.word.empty()) throw Mistake(problem::missing_word, where);
    for (const std::string_view name : {row.word, row.pos, row.genre}) {
        if (name.size() > limits::word_bytes) throw Mistake(problem::word_too_long, where, shorten(name, 20));
    }
    if (row.titles.size() + row.forms.size() > limits::line_bytes) throw Mistake(problem::line_too_long, where);
    if (!cell(value).empty()) {
        const std::optional<int> number = parse_integer(cell(value));
        if (!number || std::abs(*number) > 10'000) throw Mistake(problem::bad_word_value, where, cell(value));
        row.value = *number;
    }
    if (!cell(feeling).empty()) {
        row.feeling = gauge_named(fold(cell(feeling)));
        if (!row.feeling || !is_feeling(*row.feeling)) throw Mistake(problem::unknown_feeling, where, cell(feeling));
    }
    return row;
}

}  // namespace

std::string WordTableLayout::format(const WordRow& row) const {
    const std::array<std::string, word_column_count> texts{
        csv_cell(row.word),
        csv_cell(row.pos),
        csv_cell(row.genre),
        csv_cell(row.titles),
        std::to_string(row.value),
        csv_cell(row.forms),
        std::string(row.feeling ? gauge_names[static_cast<std::size_t>(*row.feeling)].en : "")};
    std::string line;
    for (std::size_t index = 0; index < width; ++index) {
        if (index > 0) line += delimiter;
        const auto* const column = std::find(columns.begin(), columns.end(), index);
        if (column != columns.end()) line += texts[static_cast<std::size_t>(column - columns.begin())];
    }
    return line;
}

std::optional<WordTableLayout> read_word_rows(const Source& source, Reporter& reporter,
                                              const std::function<void(const WordRow&)>& receive) {
    const std::optional<WordTableLayout> layout = find_header(source.text);
    if (!layout) {
        if (!trim(source.text).empty()) reporter.report(problem::no_word_column, {source.file, 1, 1});
        return std::nullopt;
    }
    CsvReader reader(source.text, layout->delimiter);
    std::vector<std::string> header;
    const bool has_tabs = source.text.find('\t') != std::string::npos;
    while (has_tabs ? reader.next_allowing_tabs() : reader.next()) {
        const std::vector<std::string_view>& cells = reader.cells();
        const Location where{source.file, reader.line(), 1};
        if (reader.line() == layout->header_line) {
            header.assign(cells.begin(), cells.end());
            check_header(word_column_names, header, problem::unknown_column, where, reporter);
        }
        if (reader.line() <= layout->header_line || says_nothing(cells, header)) continue;
        if (has_tabs || cells.size() == 1) check_delimiters(*layout, cells, where, reporter);
        reporter.attempt([&] { receive(read_word_row(*layout, reader, where)); });
    }
    return layout;
}

}  // namespace kibun
