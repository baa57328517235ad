// What happened, and whether it is good news: looked up by a clause's predicate and its arguments, in any language.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/name_table.h"

namespace kibun {

/// A row of a table of events, with its words as they were written.
struct EventRule {
    std::vector<std::string> predicates;  ///< Empty: any.
    std::vector<std::string> with;        ///< Nouns. Empty, and no genres: any.
    std::vector<std::string> genres;
    std::string event;
    int news = 0;
    std::string negated_event;
    std::optional<int> negated_news;
    bool standard = false;  ///< From the standard dictionaries.
};

/// The words are keys: folded, and in the form that the table's `KeysOf` gives. The genres are folded.
struct EventQuery {
    std::span<const std::string> predicates;  ///< Other names of one predicate, the most exact first.
    std::span<const std::string> arguments;
    std::span<const std::string> genres;
    bool negated = false;
};

struct EventMatch {
    /// From the least specific.
    enum class Fit : std::uint8_t { word, predicate, predicate_and_genre, predicate_and_word };

    std::string_view event;  ///< Lives as long as the table.
    int news = 0;
    Fit fit = Fit::word;
    Id argument = no_id;  ///< Which of the query's arguments, or of its genres, took part.
    /// The row says what the negation means, so `event` is what did happen.
    bool names_negation = false;
};

class EventTable {
public:
    /// The keys under which a word of a rule is filed. None leaves the word out. The first is the word as written,
    /// which no other standard row takes over by another spelling.
    using KeysOf = std::function<std::vector<std::string>(std::string_view written)>;

    EventTable() = default;
    /// Files each word folded.
    explicit EventTable(std::span<const EventRule> rules);
    EventTable(std::span<const EventRule> rules, const KeysOf& keys_of) : EventTable(rules, keys_of, keys_of) {}
    EventTable(std::span<const EventRule> rules, const KeysOf& predicate_keys, const KeysOf& noun_keys);

    /// The most specific row. Between a predicate alone and a word alone, the graver. Then the later row.
    [[nodiscard]] std::optional<EventMatch> find(const EventQuery& query) const;
    /// Whether any row has this key as its predicate, or as a noun.
    [[nodiscard]] bool has_predicate(std::string_view key) const;
    [[nodiscard]] bool has_noun(std::string_view key) const;

private:
    struct Outcome {
        std::string event;
        std::string negated_event;
        int news;
        int negated_news;
    };

    /// The row for a pair of names, either of which may be `no_id`.
    [[nodiscard]] Id row_of(Id predicate, Id noun) const;
    [[nodiscard]] EventMatch match(Id row, bool negated, EventMatch::Fit fit, Id argument) const;
    [[nodiscard]] std::optional<EventMatch> best_of(Id predicate, std::span<const std::string> nouns,
                                                    std::string_view mark, bool negated, EventMatch::Fit fit) const;

    NameTable predicates_;
    NameTable nouns_;  ///< A genre has `@` before it.
    struct Row {
        Id outcome = no_id;
        bool as_written = false;
    };
    std::unordered_map<std::uint64_t, Row> rows_;
    std::vector<Outcome> outcomes_;
};

}  // namespace kibun
