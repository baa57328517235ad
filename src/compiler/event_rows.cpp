#include "compiler/event_rows.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/limits.h"
#include "base/problems/files.h"
#include "base/problems/hearing.h"
#include "compiler/table_rows.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

enum class EventColumn { predicate, with, event, news, negated_event, negated_news };
constexpr std::array<Bilingual, 6> event_columns{{{"述語", "predicate"},
                                                  {"対象", "with"},
                                                  {"出来事", "event"},
                                                  {"良し悪し", "news"},
                                                  {"否定の出来事", "negated_event"},
                                                  {"否定の良し悪し", "negated_news"}}};
constexpr std::size_t most_event_pairs = 1'000'000;

struct EventLayout {
    char delimiter = ',';
    Id header_line = 0;
    std::vector<std::string> header{};
    std::array<std::optional<std::size_t>, event_columns.size()> columns{};
};

/// A word table may have 述語 among its words, but only below a header that names `word`.
std::optional<EventLayout> find_event_header(std::string_view text) {
    std::optional<EventLayout> best;
    for (const char delimiter : possible_delimiters(text)) {
        CsvReader rows(text, delimiter);
        for (int row = 0; row < rows_before_header && rows.next(); ++row) {
            EventLayout layout{delimiter, rows.line(), {rows.cells().begin(), rows.cells().end()}};
            for (std::size_t index = layout.header.size(); index-- > 0;) {
                const std::string name = fold(layout.header[index]);
                if (name == "word" || name == "単語") return std::nullopt;
                if (const auto column = column_named(event_columns, name)) layout.columns[*column] = index;
            }
            if (!layout.columns[0]) continue;
            if (!best) best = std::move(layout);
            break;
        }
    }
    return best;
}

std::optional<int> read_news(std::string_view cell, Location where) {
    if (cell.empty()) return std::nullopt;
    const std::optional<int> news = parse_integer(cell);
    if (!news || *news < -2 || *news > 2) throw Mistake(problem::bad_news, where, shorten(cell, 20));
    return news;
}

EventRule read_event_row(const EventLayout& layout, const CsvReader& reader, Location where) {
    std::array<std::string_view, event_columns.size()> by_column;
    pick_cells(reader, layout.header.size(), layout.columns, by_column, where);
    const auto cell = [&](EventColumn column) { return by_column[static_cast<std::size_t>(column)]; };
    const auto word = [&](std::string_view text) {
        if (text.size() > limits::word_bytes) throw Mistake(problem::word_too_long, where, shorten(text, 20));
        return std::string(text);
    };
    using enum EventColumn;
    EventRule rule;
    for (const std::string_view each : split(cell(predicate), U"|\r\n、")) rule.predicates.push_back(word(each));
    for (std::string_view each : split(cell(with), U"|\r\n、")) {
        std::vector<std::string>& list = consume(each, '@') ? rule.genres : rule.with;
        list.push_back(word(trim(each)));
    }
    if (rule.predicates.empty() && rule.with.empty() && rule.genres.empty())
        throw Mistake(problem::event_without_words, where);
    rule.event = word(cell(event));
    rule.news = read_news(cell(news), where).value_or(0);
    rule.negated_event = word(cell(negated_event));
    rule.negated_news = read_news(cell(negated_news), where);
    return rule;
}

}  // namespace

bool EventReader::read(const Source& source) {
    const std::optional<EventLayout> layout = find_event_header(source.text);
    if (!layout) return false;
    check_header(event_columns, layout->header, problem::unknown_event_column, {source.file, layout->header_line, 1},
                 reporter_);
    CsvReader reader(source.text, layout->delimiter);
    while (reader.next_allowing_tabs()) {
        const std::vector<std::string_view>& cells = reader.cells();
        if (reader.line() <= layout->header_line || says_nothing(cells, layout->header) ||
            starts_comment(cells.front()))
            continue;
        const Location where{source.file, reader.line(), 1};
        reporter_.attempt([&] {
            EventRule rule = read_event_row(*layout, reader, where);
            const std::uint64_t pairs = std::uint64_t{std::max<std::size_t>(rule.predicates.size(), 1)} *
                                        std::max<std::size_t>(rule.with.size() + rule.genres.size(), 1);
            if (pairs > most_event_pairs - pairs_) throw Mistake(problem::too_many_event_words, where);
            pairs_ += static_cast<std::size_t>(pairs);
            rule.standard = source.file < reporter_.files.size() && is_standard_file(reporter_.files[source.file]);
            rules.push_back(std::move(rule));
        });
    }
    return true;
}

}  // namespace kibun
