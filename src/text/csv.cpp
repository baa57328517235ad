#include "text/csv.h"

#include <algorithm>
#include <utility>

#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Apostrophes before the sign count too, so that adding and removing one is reversible.
bool looks_like_formula(std::string_view text) {
    while (text.starts_with('\'')) text.remove_prefix(1);
    const char32_t first = narrow(char_at(text, 0));
    return first == '=' || first == '+' || first == '-' || first == '@';
}

bool ends_line(char c) {
    return c == '\r' || c == '\n';
}

}  // namespace

std::string_view CsvReader::take_plain() {
    const auto ends_cell = [delimiter = delimiter_](char c) { return c == delimiter || ends_line(c); };
    // Every delimiter comes before the letters, so one comparison passes over most bytes.
    const auto may_end_cell = [&](char c) { return static_cast<unsigned char>(c) < 'A' && ends_cell(c); };
    const std::string_view cell(rest_.begin(), std::find_if(rest_.begin(), rest_.end(), may_end_cell));
    rest_.remove_prefix(cell.size());
    return cell;
}

std::string_view CsvReader::take_quoted() {
    const std::string_view start = rest_;
    std::string& cell = unquoted_.emplace_back();
    for (std::size_t begin = 1, quote = 0; (quote = start.find('"', begin)) != std::string_view::npos;
         begin = quote + 2) {
        cell += start.substr(begin, quote - begin);
        if (start.substr(quote).starts_with("\"\"")) {
            cell += '"';
            continue;
        }
        rest_ = start.substr(quote + 1);
        if (!trim(take_plain()).empty()) break;
        for (std::string_view inside = start.substr(0, quote + 1); take_line(inside), !inside.empty();) ++next_line_;
        return cell;
    }
    broken_quote_ = true;
    rest_ = start;
    return take_plain();
}

bool CsvReader::next() {
    if (rest_.empty()) return false;
    cells_.clear();
    if (!unquoted_.empty()) unquoted_.clear();
    broken_quote_ = false;
    line_ = next_line_++;
    for (;;) {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        std::string_view cell = trim(rest_.starts_with('"') && !broken_quote_ ? take_quoted() : take_plain());
        if (cell.starts_with('\'') && looks_like_formula(cell)) cell.remove_prefix(1);
        cells_.push_back(cell);
        if (!rest_.starts_with(delimiter_)) break;
        rest_.remove_prefix(1);
    }
    take_line(rest_);
    return true;
}

bool CsvReader::next_allowing_tabs() {
    const std::string_view start = rest_;
    if (!next()) return false;
    const bool quoted = start.substr(std::min(start.find_first_not_of(' '), start.size())).starts_with('"');
    if (quoted ? !broken_quote_ : cells_.front().find('\t') == std::string_view::npos) return true;

    const auto read_again = [&, usual = delimiter_](char delimiter) {
        rest_ = start;
        next_line_ = line_;
        delimiter_ = delimiter;
        next();
        delimiter_ = usual;
    };
    read_again('\t');
    if (cells_.size() == 1) read_again(delimiter_);
    return true;
}

std::string possible_delimiters(std::string_view text) {
    std::string delimiters = ",";
    for (const char other : {'\t', ';'}) {
        if (text.find(other) != std::string_view::npos) delimiters += other;
    }
    return delimiters;
}

std::string csv_cell(std::string_view text) {
    text = trim(text);
    std::string cell = looks_like_formula(text) ? "'" : "";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

}  // namespace kibun
