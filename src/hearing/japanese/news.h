// Looks a Japanese clause up in the table of events.
#pragma once

#include "dictionary/word_table.h"
#include "hearing/event_table.h"
#include "hearing/japanese/clauses.h"

namespace kibun::japanese {

struct News {
    std::string event{};
    int value = 0;
    Id argument = no_id;      ///< The head of the phrase that the row named.
    std::string lemma{};      ///< Of the predicate, if the row showed that it is another word of the same sound.
    bool set_phrase = false;  ///< The row names the clause as typed, such as 助けて.
};

/// For a statement of the clause, with its negation, voice and mode. `heard` has the tokens' genres.
News news_of(const Morphemes& tokens, const Clause& clause, const Utterance& heard, const EventTable& events,
             const WordTable& words);

/// Worse news than `news`, if a row has the words that end in this clause just as they are written. It catches
/// 生きてても仕方ない, which is two clauses, and does not depend on how the words were cut.
News with_literal_phrase(const Morphemes& tokens, const Clause& clause, const EventTable& events, News news);

/// Of the first emoji, kaomoji or laugh among these tokens that the table has.
News news_of_marks(const Morphemes& tokens, Id begin, Id end, const EventTable& events);

bool is_animate(const HeardToken& token, const Morpheme& morpheme);

}  // namespace kibun::japanese
