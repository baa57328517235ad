// A message, analysed once. Mood, keys, ELIZA, teaching and the voice all read this, so they cannot disagree.
//
// Every position is a byte offset in the folded text. `text.original(begin, end)` gives that part as it was typed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dictionary/word_table.h"
#include "text/fold.h"

namespace kibun {

enum class PartOfSpeech : std::uint8_t {
    noun,
    name,
    pronoun,
    number,
    verb,
    adjective,
    adverb,
    determiner,
    particle,
    auxiliary,
    conjunction,
    interjection,
    prefix,
    suffix,
    symbol,
};

struct HeardToken {
    Id begin = 0;
    Id end = 0;
    std::string lemma;    ///< The dictionary form, in its usual spelling: 猫 for ねこ, 食べる for 食べた.
    std::string reading;  ///< Of the token as typed, in hiragana. Empty if it is unknown.
    PartOfSpeech pos = PartOfSpeech::noun;
    /// From the tables if they have the word, else from the lexicon. Empty if neither says.
    std::string genre{};
    std::string title{};
    bool known = false;  ///< To the lexicon or the tables.
};

enum class Act : std::uint8_t { statement, question, request, greeting, thanks, apology, yes, no };
enum class Tense : std::uint8_t { present, past, future };
enum class Mode : std::uint8_t { fact, wish, duty, hearsay, guess };
enum class Who : std::uint8_t { user, ghost, other };

/// What a question asks for.
enum class Asking : std::uint8_t { nothing, whether, what, who, when, where, why, how, which, how_many, either };

/// A noun phrase, and the part that it plays for its clause's predicate.
struct Phrase {
    enum class Role : std::uint8_t { subject, object, place, time, companion, other };

    Role role = Role::other;
    Id begin = 0;
    Id end = 0;
    Id head = no_id;  ///< Its main token.
};

struct Frame {
    Act act = Act::statement;
    Asking asking = Asking::nothing;
    std::string predicate{};
    bool negated = false;
    Tense tense = Tense::present;
    Mode mode = Mode::fact;
    Who who = Who::user;
    std::vector<Phrase> phrases{};
    std::optional<Phrase> focus{};

    int news = 0;
    /// The kind of event that the table of events gives it, such as `fever` or `good_morning`. Empty if none fits.
    std::string event{};
    /// Words that name a day, as typed and folded: 明日, 来週の金曜, 4月1日, next friday. Empty if there are none.
    std::string day{};
};

struct HeardClause {
    Id begin = 0;
    Id end = 0;
    Frame frame{};
};

struct Utterance {
    FoldedText text{std::string()};
    std::vector<HeardToken> tokens{};
    /// In order, and never empty.
    std::vector<HeardClause> clauses{HeardClause{}};
    std::size_t point = 0;  ///< The clause that carries the point.
    /// The table words in it, in order and without overlap.
    std::vector<FoundWord> words{};

    [[nodiscard]] const Frame& frame() const { return clauses[point].frame; }
    /// Whether any clause is a question.
    [[nodiscard]] bool asks() const;
};

}  // namespace kibun
