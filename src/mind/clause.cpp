#include "mind/clause.h"

#include <algorithm>

#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// An apostrophe is part of a word here, so that the key `i` misses "i'm" and `can` misses "can't".
bool is_whole_token(std::string_view folded, std::size_t begin, std::size_t end) {
    const auto joins = [&](std::size_t at) {
        return char_at(folded, at) == '\'' && is_latin(char_before(folded, at)) && is_latin(char_at(folded, at + 1));
    };
    return is_whole_word(folded, begin, end) && !joins(end) &&
           !(begin > 0 && folded[begin - 1] == '\'' && joins(begin - 1));
}

/// Backtracking that never tries one item at one place twice, so its time is items times places.
class PatternMatcher {
public:
    PatternMatcher(std::string_view text, const std::vector<Clause::Occurrence>& occurrences,
                   const std::vector<ElizaItem>& items)
        : starts(items.size() + 1),
          text_(text),
          occurrences_(occurrences),
          items_(items),
          failed_(items.size() * (text.size() + 1)) {}

    /// It recurses once for each item, and patterns have few.
    bool match(std::size_t index, std::size_t position) {
        if (position < text_.size() && text_[position] == ' ') ++position;
        starts[index] = position;
        if (index == items_.size()) return position == text_.size();
        if (!try_once(index, position)) return false;
        if (items_[index].set != no_id) return match_set(index, position);
        if (index + 1 == items_.size()) return match(index + 1, text_.size());
        // A star takes the shortest span. Where it has been before, it has been through all that follows too.
        while (!match(index + 1, position)) {
            if (position == text_.size()) return false;
            next_char(text_, position);
            if (!try_once(index, position)) return false;
        }
        return true;
    }

    std::vector<std::size_t> starts;

private:
    bool try_once(std::size_t index, std::size_t position) {
        const std::size_t cell = index * (text_.size() + 1) + position;
        if (failed_[cell]) return false;
        failed_[cell] = true;
        return true;
    }

    bool match_set(std::size_t index, std::size_t position) {
        auto each = std::partition_point(occurrences_.begin(), occurrences_.end(),
                                         [&](const Clause::Occurrence& o) { return o.begin < position; });
        for (; each != occurrences_.end() && each->begin == position; ++each) {
            if (each->set == items_[index].set && match(index + 1, each->end)) return true;
        }
        return false;
    }

    std::string_view text_;
    const std::vector<Clause::Occurrence>& occurrences_;
    const std::vector<ElizaItem>& items_;
    std::vector<bool> failed_;
};

}  // namespace

Clause::Clause(const Dictionary& dictionary, std::string text, bool question)
    : text_(std::move(text)), question_(question) {
    const ElizaScript& script = dictionary.eliza;
    for (const KeyMatch& match : script.words.find_all(text_.folded())) {
        if (!is_whole_token(text_.folded(), match.begin, match.end)) continue;
        for (const Id set : script.sets_of_word[match.key]) occurrences_.push_back({match.begin, match.end, set});
    }
    if (script.uses_word_table) find_table_words(dictionary);
    if (!is_ascii(text_.folded())) find_terms();
    const Id end = to_id(text_.folded().size());
    if (question) occurrences_.push_back({end, end, question_set});
    std::sort(occurrences_.begin(), occurrences_.end(), [](const Occurrence& a, const Occurrence& b) {
        return std::tuple(a.begin, b.end, a.set) < std::tuple(b.begin, a.end, b.set);
    });
}

void Clause::find_table_words(const Dictionary& dictionary) {
    const std::string_view original = text_.original();
    // The word will be echoed, so it must not be a piece of a longer one: 本 in 本棚, パン in パンク.
    const auto cuts = [&](std::size_t position) {
        const char32_t before = char_before(original, text_.origin(position));
        const char32_t after = char_at(original, text_.origin(position));
        return (is_kanji(before) && is_kanji(after)) || (is_katakana(before) && is_katakana(after));
    };
    for (const FoundWord& found : dictionary.words.find_in(text_.folded())) {
        if (cuts(found.begin) || cuts(found.end)) continue;
        for (const Id set : dictionary.eliza.sets_of_kind[dictionary.words[found.word].kind])
            occurrences_.push_back({found.begin, found.end, set});
    }
}

void Clause::find_terms() {
    const std::string_view folded = text_.folded();
    const auto in_term = [&](std::size_t position) {
        const char32_t c = char_at(text_.original(), text_.origin(position));
        return is_kanji(c) || is_katakana(c) || is_latin(fold_char(c));
    };
    for (std::size_t end = 0; end < folded.size();) {
        const std::size_t begin = end;
        int length = 0;
        for (; end < folded.size() && in_term(end); ++length) next_char(folded, end);
        if (length == 0) next_char(folded, end);
        if (length >= 2 && has_japanese(folded.substr(begin, end - begin)))
            occurrences_.push_back({to_id(begin), to_id(end), term_set});
    }
}

std::optional<std::vector<std::string>> Clause::match(const ElizaPattern& pattern, Turn& turn) const {
    turn.spend(pattern.items.size() * (1 + occurrences_.size() / 8), pattern.where);
    const auto occurs = [&](const ElizaItem& item) {
        return item.set == no_id || std::any_of(occurrences_.begin(), occurrences_.end(),
                                                [&](const Occurrence& each) { return each.set == item.set; });
    };
    if ((pattern.question && !question_) || !std::all_of(pattern.items.begin(), pattern.items.end(), occurs))
        return std::nullopt;

    turn.spend(pattern.items.size() * text_.folded().size(), pattern.where);
    PatternMatcher matcher(text_.folded(), occurrences_, pattern.items);
    if (!matcher.match(0, 0)) return std::nullopt;
    std::vector<std::string> captures;
    for (std::size_t index = 0; index < pattern.items.size(); ++index) {
        if (pattern.items[index].captured)
            captures.emplace_back(trim(text_.original(matcher.starts[index], matcher.starts[index + 1])));
    }
    return captures;
}

std::string substitute(const Substitutions& table, std::string text) {
    if (table.to.empty()) return text;
    const FoldedText source(std::move(text));
    std::vector<KeyMatch> matches = table.from.find_all(source.folded());
    std::erase_if(matches,
                  [&](const KeyMatch& match) { return !is_whole_token(source.folded(), match.begin, match.end); });

    std::string result;
    std::size_t done = 0;
    for (auto match = matches.begin(); match != matches.end() && result.size() < limits::speech_bytes; ++match) {
        const bool longer_follows = match + 1 != matches.end() && (match + 1)->begin == match->begin;
        if (match->begin < done || longer_follows) continue;
        result.append(source.original(done, match->begin)) += table.to[match->key];
        done = match->end;
    }
    return result.append(source.original(done, source.folded().size()));
}

std::vector<Clause> split_clauses(const Dictionary& dictionary, std::string_view message) {
    const FoldedText text(substitute(dictionary.eliza.pre, std::string(message)));
    const std::string_view folded = text.folded();
    std::vector<Clause> clauses;
    std::size_t begin = 0;
    const auto cut = [&](std::size_t end, std::size_t next) {
        const std::string_view clause = trim(text.original(begin, end));
        begin = next;
        if (clause.empty()) return;
        const std::string_view marks = folded.substr(end, folded.find_first_not_of("?! ", end) - end);
        clauses.emplace_back(dictionary, std::string(clause), marks.find('?') != std::string_view::npos);
    };
    for (std::size_t position = 0; position < folded.size();) {
        const std::size_t at = position;
        const char32_t c = next_char(folded, position);
        const bool in_number = is_digit(char_before(folded, at)) && is_digit(char_at(folded, position));
        if (c == '?' || c == '!' || c == U'。' || ((c == '.' || c == ',') && !in_number)) {
            cut(at, position);
        } else if (folded.substr(at).starts_with("but") && is_whole_token(folded, at, at + 3)) {
            position = at + 3;
            cut(at, position);
        }
    }
    cut(folded.size(), folded.size());
    return clauses;
}

}  // namespace kibun
