// The marks of a word table, or of a table of events.
#include "analysis/editing/marker.h"
#include "compiler/word_rows.h"
#include "dictionary/lookup.h"
#include "text/csv.h"
#include "text/fold.h"

namespace kibun::editing {
namespace {

/// Without a `word` column, the first row that is no comment is the header.
WordTableLayout layout_of(const Document& document) {
    constexpr Id lines_searched = 100;
    Reporter ignored;
    const Source top{no_id, document.text().substr(0, document.offset_of({lines_searched, 0}))};
    if (const auto layout = read_word_rows(top, ignored, [](const WordRow&) {})) return *layout;
    const Line first = LineReader(top).next().value_or(Line{});
    const std::size_t delimiter = first.text.find_first_of(",\t;");
    return {delimiter == std::string_view::npos ? ',' : first.text[delimiter], first.number, 0, {}};
}

void mark_cell(Marker& marker, const WordTableLayout& layout, std::size_t index, std::string_view cell) {
    const auto is = [&](WordColumn column) { return layout.columns[static_cast<std::size_t>(column)] == index; };
    const bool one_line = cell.find_first_of("\r\n") == std::string_view::npos;
    if (layout.width == 0) {
        for (std::string_view name : split(cell, U"|\r\n、")) {
            if (!consume(name, '@')) continue;
            name = trim(name);
            marker.use(name, {Role::genre, fold(name)}, Wanted::genre);
        }
    } else if (is(WordColumn::title)) {
        for (const std::string_view title : split(cell, list_separators))
            marker.declare(title, {Role::title, fold(title)}, Wanted::title);
    } else if (one_line && is(WordColumn::genre)) {
        marker.declare(cell, {Role::genre, fold(cell)}, Wanted::genre);
    } else if (one_line && is(WordColumn::pos)) {
        marker.declare(cell, {Role::pos, fold(cell)}, Wanted::pos);
    } else if (one_line && is(WordColumn::value)) {
        marker.paint(cell, Role::number);
    } else if (one_line && is(WordColumn::feeling)) {
        const std::optional<Gauge> gauge = gauge_named(fold(cell));
        marker.use(
            cell,
            gauge ? Symbol{Role::builtin_value, name_of(marker.dictionary, named(Operation::gauge, *gauge))} : Symbol(),
            Wanted::feeling);
    }
}

}  // namespace

void mark_table(Marker& marker, Id first, Id end) {
    const Document& document = marker.document;
    const WordTableLayout layout = layout_of(document);
    std::vector<std::string> header;
    CsvReader reader(document.text(), layout.delimiter);
    while (reader.next_allowing_tabs() && reader.line() <= end) {
        const std::vector<std::string_view>& cells = reader.cells();
        if (reader.line() == layout.header_line) header.assign(cells.begin(), cells.end());
        // A cell may hold line breaks, so a row that begins a little above can reach these lines.
        constexpr Id tallest_row = 20;
        if (reader.line() + tallest_row < first) continue;
        const bool is_header = std::equal(cells.begin(), cells.end(), header.begin(), header.end());
        if (reader.line() < layout.header_line || cells.front().starts_with("//")) {
            marker.paint(trim(document.line(reader.line() - 1)), Role::comment);
            continue;
        }
        // The reader unquotes a cell into a copy, so each is looked for again in the text.
        const std::size_t start = document.offset_of({reader.line() - 1, 0});
        std::string_view rest = std::string_view(document.text())
                                    .substr(start, document.offset_of({reader.line() + tallest_row, 0}) - start);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::size_t at =
                cells[index].find('"') == std::string_view::npos ? rest.find(cells[index]) : std::string_view::npos;
            if (at == std::string_view::npos) continue;
            const std::string_view cell = rest.substr(at, cells[index].size());
            rest = after(rest, cell);
            if (!is_header) {
                mark_cell(marker, layout, index, cell);
            } else if (cell.find_first_of("\r\n") == std::string_view::npos) {
                marker.use(cell, {Role::column, fold(cell)}, Wanted::column);
            }
        }
    }
}

}  // namespace kibun::editing
