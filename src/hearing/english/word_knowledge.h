// What an open-class word can be, going by the ghost's tables, the irregular forms and the word's ending.
#pragma once

#include <string>
#include <string_view>

#include "dictionary/word_table.h"
#include "hearing/english/closed_words.h"
#include "hearing/event_table.h"

namespace kibun::english {

/// The ways to read one word. Each lemma is a guess unless its flag is set.
struct Readings {
    std::string verb;
    Form form = Form::base;
    bool is_verb = false;

    std::string noun;
    bool is_noun = false;

    std::string adjective;
    bool is_adjective = false;
    bool ends_like_adjective = false;

    [[nodiscard]] bool known() const { return is_verb || is_noun || is_adjective; }
};

struct WordKnowledge {
    const ClosedWords& closed;
    const EventTable& events;
    const NameTable& verbs;  ///< The first word of every predicate of the events.
    const WordTable& table;

    [[nodiscard]] Readings readings_of(std::string_view word) const;
    /// Whether it is a word as it stands, or a form of one.
    [[nodiscard]] bool knows(std::string_view word) const { return lists(word) || readings_of(word).known(); }
    /// The same, without regular forms.
    [[nodiscard]] bool lists(std::string_view word) const;
    /// Folded. Empty if the term has none.
    [[nodiscard]] std::string_view genre_of(const Term& term) const;
    /// A person or an animal.
    [[nodiscard]] bool is_animate(const Term& term) const;
};

}  // namespace kibun::english
