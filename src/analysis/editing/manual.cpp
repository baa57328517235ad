#include "analysis/editing/manual.h"

#include <algorithm>
#include <map>

#include "analysis/editing/manual_lines.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::editing {
namespace {

using Cells = std::vector<std::string_view>;

Cells cells_of(std::string_view row) {
    Cells cells;
    for (std::size_t start = 1, at = 1; at < row.size(); ++at) {
        if (row[at] != '|' || row[at - 1] == '\\') continue;
        cells.push_back(trim(row.substr(start, at - start)));
        start = at + 1;
    }
    return cells;
}

/// The first word of each `code` in the cell. A cell without any is its own word.
Cells words_in(std::string_view cell) {
    Cells words;
    for (std::size_t open = cell.find('`'); open != std::string_view::npos;) {
        const std::size_t close = std::min(cell.find('`', open + 1), cell.size());
        const std::string_view code = cell.substr(open + 1, close - open - 1);
        const bool parameter = code.size() > 1 && code[1] >= 'A' && code[1] <= 'Z';
        words.push_back(code.substr(0, code.find_first_of(parameter ? " (:." : " (:")));
        open = cell.find('`', close + 1);
    }
    return words.empty() ? Cells{cell} : words;
}

/// Links lead nowhere from an editor, and outside a table a bar needs no escape.
std::string outside_table(std::string_view cell) {
    std::string text;
    std::size_t link = std::string::npos;
    bool in_code = false;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        in_code ^= cell[at] == '`';
        if (!in_code && cell[at] == '[') link = text.size();
        if (!in_code && link != std::string::npos && cell.substr(at).starts_with("](")) {
            text.erase(std::exchange(link, std::string::npos), 1);
            at = std::min(cell.find(')', at), cell.size());
        } else if (!cell.substr(at).starts_with("\\|")) {
            text += cell[at];
        }
    }
    return text;
}

struct ManualRow {
    Cells header;
    Cells cells;

    [[nodiscard]] std::string markdown() const {
        constexpr std::size_t sentence = 8;
        std::string text = outside_table(cells.front());
        for (std::size_t index = 1; index < std::min(cells.size(), header.size()); ++index) {
            if (cells[index].empty()) continue;
            const bool prose = index + 1 == cells.size() && (index < 3 || count_chars(cells[index]) >= sentence);
            text += prose ? "\n\n" : "  \n" + outside_table(header[index]) + ": ";
            text += outside_table(cells[index]);
        }
        return text;
    }
};

/// By page, a space, and each folded name that the row is about.
const std::multimap<std::string, ManualRow>& manual_rows() {
    static const auto rows = [] {
        std::multimap<std::string, ManualRow> all;
        const std::span<const ManualLine> lines = manual_lines();
        Cells header;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Cells cells = cells_of(lines[index].text);
            if (index + 1 < lines.size() && lines[index + 1].text.starts_with("|-")) {
                header = cells;
            } else if (cells.size() > 1) {
                Cells words = words_in(cells.front());
                // The second of several columns may have the other language's name.
                if (cells.size() > 2 && cells[1].starts_with('`')) {
                    for (const std::string_view alias : words_in(cells[1])) words.push_back(alias);
                }
                std::sort(words.begin(), words.end());
                words.erase(std::unique(words.begin(), words.end()), words.end());
                for (const std::string_view word : words)
                    all.emplace(std::string(lines[index].page) + ' ' + fold(word), ManualRow{header, cells});
            }
        }
        return all;
    }();
    return rows;
}

/// The pages that may have it, each with the word that they have it under.
std::vector<std::string> manual_keys(const Symbol& symbol) {
    std::string key = symbol.key;
    switch (symbol.role) {
        case Role::attribute: return {"dictionary @" + key};
        case Role::test_step: return {"commands @" + key};
        case Role::builtin_function: return {"functions " + key};
        case Role::eliza_line: return {"listening " + key};
        case Role::column: return {"dictionary " + key, "hearing " + key};
        case Role::block: return {"dictionary " + key, "events " + key};
        case Role::builtin_value:
            if (key.starts_with("reference") && is_digit(key.back())) key = "reference0";
            return {"functions " + key, "inner-life " + key, "hearing " + key};
        case Role::parameter:
            // One row has P1 to P5.
            if (key.size() > 2 && is_digit(key[1])) key[1] = '1';
            return {"parameters " + key};
        default: return {};
    }
}

}  // namespace

std::string manual_entry(const Symbol& symbol, Language language) {
    std::string text;
    for (const std::string& key : manual_keys(symbol)) {
        const auto [first, end] = manual_rows().equal_range((language == Language::ja ? "ja/" : "en/") + key);
        for (auto row = first; row != end; ++row) text += (text.empty() ? "" : "\n\n") + row->second.markdown();
        if (!text.empty()) break;
    }
    return text;
}

std::string_view spelling_in_manual(std::string_view folded) {
    static const auto spellings = [] {
        std::map<std::string, std::string_view, std::less<>> all;
        for (const ManualLine& line : manual_lines()) {
            for (const std::string_view word : line.page == "ja/dictionary" ? words_in(line.text) : Cells()) {
                if (word.starts_with('@')) all.emplace(fold(word.substr(1)), word.substr(1));
            }
        }
        return all;
    }();
    const auto found = spellings.find(folded);
    return found == spellings.end() ? folded : found->second;
}

std::string_view frame_of_genre(std::string_view folded) {
    for (const ManualLine& line : manual_lines()) {
        const Cells cells = line.page.ends_with("/standard") ? cells_of(line.text) : Cells();
        if (cells.size() != 2 || (!find_symbol(cells[0], '~') && !find_symbol(cells[0], U'〜'))) continue;
        for (const std::string_view genre : split(cells[1], U",、(")) {
            if (fold(genre) == folded) return cells[0];
        }
    }
    return {};
}

}  // namespace kibun::editing
