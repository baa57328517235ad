// Tokens to clauses: noun phrases, and the predicate that they lead up to.
#pragma once

#include <vector>

#include "hearing/japanese/predicate.h"

namespace kibun::japanese {

/// Positions count tokens.
struct NounPhrase {
    Id begin = 0;     ///< With its modifiers: 母の新しい携帯電話.
    Id compound = 0;  ///< Where the last run of nouns begins: 携帯電話.
    Id head = 0;
    Id end = 0;
    Id owner = no_id;  ///< The head of the first noun with の, even one that `begin` leaves out, such as 私.
    std::string_view particle{};  ///< The first one. Empty if it was dropped.
};

struct Clause {
    Id begin = 0;
    Id end = 0;  ///< After its marks.
    std::vector<NounPhrase> phrases{};
    std::vector<Id> adverbs{};
    Predicate predicate{};                   ///< Without a head in a fragment, or where there are only marks.
    std::optional<NounPhrase> complement{};  ///< In a noun sentence, the phrase whose head is the predicate.
    bool ends_sentence = false;
    bool question_mark = false;

    /// It lies within another clause.
    [[nodiscard]] bool is_embedded() const {
        return predicate.link == Link::modifier || predicate.link == Link::degree;
    }
};

/// By where they end. Those that are not embedded cover the tokens.
std::vector<Clause> parse_clauses(const Morphemes& tokens);

}  // namespace kibun::japanese
