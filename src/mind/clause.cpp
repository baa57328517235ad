#include "mind/clause.h"

#include <algorithm>

#include "hearing/plain_analyser.h"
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
    bool took_negated = false;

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
            if (each->set != items_[index].set || !match(index + 1, each->end)) continue;
            took_negated |= each->negated;
            return true;
        }
        return false;
    }

    std::string_view text_;
    const std::vector<Clause::Occurrence>& occurrences_;
    const std::vector<ElizaItem>& items_;
    std::vector<bool> failed_;
};

bool has_negation(std::string_view folded) {
    const auto marks = {"ない", "なく", "なかっ", "ません", "ねえ", "n't", "dont", "not", "never", "no "};
    return std::any_of(marks.begin(), marks.end(),
                       [&](const char* mark) { return folded.find(mark) != std::string_view::npos; });
}

/// Quotes around a clause are no part of its shape.
std::string_view without_quotes(std::string_view text) {
    const auto is_quote = [](char32_t c) {
        return std::u32string_view(U"\"“”").find(narrow(c)) != std::u32string_view::npos;
    };
    const std::u32string letters = to_code_points(text);
    const auto quotes = std::count_if(letters.begin(), letters.end(), is_quote);
    const bool opens = is_quote(char_at(text, 0));
    const bool closes = is_quote(char_before(text, text.size())) && letters.size() > 1;
    if (quotes != (opens ? 1 : 0) + (closes ? 1 : 0)) return text;
    if (closes) text = text.substr(0, previous_position(text, text.size()));
    std::size_t begin = 0;
    if (opens) next_char(text, begin);
    return trim(text.substr(begin));
}

/// "I need: tea" needs tea.
std::string_view without_separators(std::string_view capture) {
    const auto separates = [](char32_t c) { return narrow(c) == ':' || narrow(c) == ';'; };
    // A colon that a bracket follows is a face.
    while (separates(char_at(capture, 0)) && (capture.size() == 1 || capture[1] != ')') &&
           (consume(capture, ':') || consume(capture, ';')))
        capture = trim(capture);
    while (separates(char_before(capture, capture.size())))
        capture = trim(capture.substr(0, previous_position(capture, capture.size())));
    return capture;
}

class ClauseCutter {
public:
    ClauseCutter(const Dictionary& dictionary, const Utterance& message, std::span<const Id> passed)
        : dictionary_(dictionary), message_(message), passed_(passed), folded_(message.text.folded()) {}

    std::vector<Clause> cut_all() {
        for (std::size_t position = 0; position < folded_.size();) {
            const std::size_t at = position;
            const char32_t c = next_char(folded_, position);
            const bool in_number = is_digit(char_before(folded_, at)) && is_digit(char_at(folded_, position));
            if (c == '?' || c == '!' || c == U'。' || ((c == '.' || c == ',') && !in_number)) {
                cut(at, position);
            } else if (folded_.substr(at).starts_with("but") && is_whole_token(folded_, at, at + 3)) {
                position = at + 3;
                cut(at, position);
            }
        }
        cut(folded_.size(), folded_.size());
        return std::move(clauses_);
    }

private:
    void cut(std::size_t end, std::size_t next) {
        std::size_t begin = std::exchange(begin_, next);
        const std::string_view text = without_quotes(trim(message_.text.original(begin, end)));
        if (text.empty()) return;
        while (message_.text.original().data() + message_.text.origin(begin) < text.data()) next_char(folded_, begin);
        const std::string_view marks = folded_.substr(end, folded_.find_first_not_of("?! ", end) - end);
        clauses_.emplace_back(dictionary_.eliza, std::string(text),
                              marks.find('?') != std::string_view::npos || ends_unmarked_question(begin, end),
                              heard_sets(begin, end));
    }

    /// 名前は何ですか.
    [[nodiscard]] bool ends_unmarked_question(std::size_t begin, std::size_t end) {
        while (clause_ + 1 < message_.clauses.size() && message_.clauses[clause_ + 1].begin < end) ++clause_;
        const HeardClause& heard = message_.clauses[clause_];
        if (heard.frame.asking == Asking::nothing || heard.end <= begin) return false;
        const std::string_view rest =
            folded_.substr(std::min<std::size_t>(end, heard.end), heard.end - std::min<std::size_t>(end, heard.end));
        return without_end_marks(rest).empty() &&
               folded_.substr(heard.begin, heard.end - heard.begin).find('?') == std::string_view::npos;
    }

    /// Without tokens, 本 is found in 本棚. It would be echoed, and must not be.
    [[nodiscard]] bool cuts_kanji(std::size_t position) const {
        return message_.tokens.empty() && is_kanji(char_before(folded_, position)) &&
               is_kanji(char_at(folded_, position));
    }

    std::vector<Clause::Occurrence> heard_sets(std::size_t begin, std::size_t end) {
        std::vector<Clause::Occurrence> sets;
        const auto add = [&](Id from, Id to, Id set, bool negated) {
            if (from >= begin && to <= end) sets.push_back({from - to_id(begin), to - to_id(begin), set, negated});
        };
        for (; word_ < message_.words.size() && message_.words[word_].begin < end; ++word_) {
            const FoundWord& found = message_.words[word_];
            if (cuts_kanji(found.begin) || cuts_kanji(found.end)) continue;
            for (const Id set : dictionary_.eliza.sets_of_kind[dictionary_.words[found.word].kind])
                add(found.begin, found.end, set, found.negated);
        }
        if (const std::optional<Phrase>& focus = message_.frame().focus)
            add(focus->begin, focus->end, focus_set, false);
        const HeardClause& point = message_.clauses[message_.point];
        for (const Id set : begin<point.end && end> point.begin ? passed_ : std::span<const Id>())
            sets.push_back({0, 0, set});
        return sets;
    }

    const Dictionary& dictionary_;
    const Utterance& message_;
    std::span<const Id> passed_;
    std::string_view folded_;
    std::vector<Clause> clauses_;
    std::size_t begin_ = 0;
    std::size_t clause_ = 0;
    std::size_t word_ = 0;
};

}  // namespace

Clause::Clause(const ElizaScript& script, std::string text, bool question, std::vector<Occurrence> heard)
    : text_(std::move(text)), question_(question), occurrences_(std::move(heard)) {
    const Id end = to_id(text_.folded().size());
    std::erase_if(occurrences_, [&](const Occurrence& each) { return each.end > end; });
    for (const KeyMatch& match : script.words.find_all(text_.folded())) {
        if (!is_whole_token(text_.folded(), match.begin, match.end)) continue;
        for (const Id set : script.sets_of_word[match.key]) occurrences_.push_back({match.begin, match.end, set});
    }
    if (!is_ascii(text_.folded())) find_terms();
    if (question) occurrences_.push_back({end, end, question_set});
    std::sort(occurrences_.begin(), occurrences_.end(), [](const Occurrence& a, const Occurrence& b) {
        return std::tuple(a.begin, b.end, a.set) < std::tuple(b.begin, a.end, b.set);
    });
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

std::optional<Clause::Fit> Clause::match(const ElizaPattern& pattern, Turn& turn) const {
    turn.spend(pattern.items.size() * (1 + occurrences_.size() / 8), pattern.where);
    const auto occurs = [&](Id set) {
        return set == no_id || std::any_of(occurrences_.begin(), occurrences_.end(),
                                           [&](const Occurrence& each) { return each.set == set; });
    };
    if ((pattern.question && !question_) || !std::all_of(pattern.tests.begin(), pattern.tests.end(), occurs) ||
        !std::all_of(pattern.items.begin(), pattern.items.end(),
                     [&](const ElizaItem& item) { return occurs(item.set); }))
        return std::nullopt;

    turn.spend(pattern.items.size() * text_.folded().size(), pattern.where);
    PatternMatcher matcher(text_.folded(), occurrences_, pattern.items);
    if (!matcher.match(0, 0)) return std::nullopt;
    Fit fit{{}, matcher.took_negated};
    for (std::size_t index = 0; index < pattern.items.size(); ++index) {
        const std::size_t start = matcher.starts[index];
        fit.spells_negation |= pattern.items[index].set != no_id &&
                               has_negation(text_.folded().substr(start, matcher.starts[index + 1] - start));
        if (pattern.items[index].captured)
            fit.captures.emplace_back(
                without_separators(trim(text_.original(matcher.starts[index], matcher.starts[index + 1]))));
    }
    return fit;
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

std::vector<Clause> split_clauses(const Dictionary& dictionary, const Utterance& message, std::span<const Id> passed) {
    return ClauseCutter(dictionary, message, passed).cut_all();
}

}  // namespace kibun
