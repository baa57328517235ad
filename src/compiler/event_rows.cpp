#include "compiler/event_rows.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/limits.h"
#include "base/problems/files.h"
#include "base/problems/hearing.h"
#include "text/csv.h"
#include "text/fold.h"
#include "text/spelling.h"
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

std::optional<std::size_t> event_column_named(std::string_view header) {
    const std::string name = fold(header);
    for (std::size_t column = 0; column < event_columns.size(); ++column) {
        if (name == event_columns[column].en || name == event_columns[column].ja) return column;
    }
    return std::nullopt;
}

/// A word table may have 述語 among its words, but only below a header that names `word`.
std::optional<EventLayout> find_event_header(std::string_view text) {
    constexpr int rows_searched = 30;
    std::optional<EventLayout> best;
    for (const char delimiter : possible_delimiters(text)) {
        CsvReader rows(text, delimiter);
        for (int row = 0; row < rows_searched && rows.next(); ++row) {
            EventLayout layout{delimiter, rows.line(), {rows.cells().begin(), rows.cells().end()}};
            for (std::size_t index = layout.header.size(); index-- > 0;) {
                const std::string name = fold(layout.header[index]);
                if (name == "word" || name == "単語") return std::nullopt;
                if (const auto column = event_column_named(name)) layout.columns[*column] = index;
            }
            if (!layout.columns[0]) continue;
            if (!best) best = std::move(layout);
            break;
        }
    }
    return best;
}

void check_event_header(const EventLayout& layout, Location where, Reporter& reporter) {
    for (std::size_t index = 0; index < layout.header.size(); ++index) {
        const std::string& written = layout.header[index];
        const std::string name = fold(written);
        const std::optional<std::size_t> column = event_column_named(name);
        if (column && layout.columns[*column] != index) reporter.report(problem::repeated_column, where, written);
        if (column || name.empty() || name == "note" || name == "notes" || name == "めも" || name == "備考") continue;
        NearestName nearest(name);
        for (const Bilingual& known : event_columns) {
            nearest.consider(known.en);
            nearest.consider(known.ja);
        }
        reporter.report(Mistake(problem::unknown_event_column, where, written).suggesting(nearest.best()));
    }
}

std::optional<int> read_news(std::string_view cell, Location where) {
    if (cell.empty()) return std::nullopt;
    const std::optional<int> news = parse_integer(cell);
    if (!news || *news < -2 || *news > 2) throw Mistake(problem::bad_news, where, shorten(cell, 20));
    return news;
}

EventRule read_event_row(const EventLayout& layout, const CsvReader& reader, Location where) {
    const std::vector<std::string_view>& cells = reader.cells();
    if (reader.broken_quote()) throw Mistake(problem::unclosed_quote, where);
    for (std::size_t index = layout.header.size(); index < cells.size(); ++index) {
        if (!cells[index].empty()) throw Mistake(problem::extra_cells, where, cells[index]);
    }
    const auto cell = [&](EventColumn column) {
        const std::size_t index = layout.columns[static_cast<std::size_t>(column)].value_or(cells.size());
        return index < cells.size() ? cells[index] : std::string_view();
    };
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
    check_event_header(*layout, {source.file, layout->header_line, 1}, reporter_);
    CsvReader reader(source.text, layout->delimiter);
    while (reader.next_allowing_tabs()) {
        const std::vector<std::string_view>& cells = reader.cells();
        const bool blank = std::all_of(cells.begin(), cells.end(), [](std::string_view cell) { return cell.empty(); });
        const bool header = std::equal(cells.begin(), cells.end(), layout->header.begin(), layout->header.end());
        if (reader.line() <= layout->header_line || blank || header || starts_comment(cells.front())) continue;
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
