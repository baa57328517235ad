// All of a ghost's ELIZA scripts, merged and compiled.
//
// Whatever a key or a pattern looks for is a set: one word, a synonym's words, a genre's, or a built-in class. Every
// word of every set is in one index, so a single pass over a clause finds all that its keys and patterns can use.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dictionary/expression.h"
#include "text/groups.h"
#include "text/keyword_index.h"

namespace kibun {

struct ElizaItem {
    Id set = no_id;  ///< `no_id` for a star.
    bool captured = false;
};

/// Either speech or a goto.
struct ElizaReply {
    Id variant = no_id;
    Id target = no_id;
    Location where;
};

struct ElizaPattern {
    std::string text;
    std::vector<ElizaItem> items;
    std::vector<Id> tests;  ///< Sets that take no text, and only have to be there.
    bool question = false;  ///< Fits only a clause that ended with a question mark.
    bool japanese = false;  ///< It or its replies have Japanese in them.
    std::vector<ElizaReply> replies;
    std::vector<Id> memories;  ///< Variants.
    std::uint64_t fingerprint = 0;
    Location where;
};

struct ElizaKey {
    std::string name;
    int rank = 0;
    std::vector<ElizaPattern> patterns;
    Location where;
};

/// The `pre` or the `post` table.
struct Substitutions {
    KeywordIndex from;
    std::vector<std::string> to;
};

/// The sets that every script has.
inline constexpr Id term_set = 0;      ///< `@term`: a run of kanji and katakana, which is nearly always a noun.
inline constexpr Id question_set = 1;  ///< `key: ?`: found at the end of a question.
inline constexpr Id focus_set = 2;     ///< `@heard_focus`.

/// `@heard_tense=past`: a set that is in the clause which carries the point, if a condition holds.
struct ElizaTest {
    Id set;
    Expression condition;
};

struct ElizaScript {
    KeywordIndex words;
    Groups<Id> sets_of_word;
    Groups<Id> sets_of_kind;  ///< By the kinds of the word table.
    Groups<Id> keys_of_set;
    std::vector<ElizaKey> keys;
    std::vector<ElizaTest> tests;
    Id none_key = no_id;

    Substitutions pre;
    Substitutions post;
    NameTable quit;
    std::vector<Id> initial;  ///< Variants.
    std::vector<Id> final;
};

}  // namespace kibun
