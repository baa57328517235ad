// A clause with its parts found: what the frame, the news and the choice of the point are read from.
#pragma once

#include <optional>
#include <vector>

#include "hearing/english/clauses.h"
#include "hearing/english/days.h"
#include "hearing/english/word_knowledge.h"
#include "hearing/utterance.h"

namespace kibun::english {

struct NounPhrase {
    Span span{};
    std::size_t head = nowhere;
    Phrase::Role role = Phrase::Role::other;
    std::size_t preposition = nowhere;
    /// For he, she, it or they: the phrase that it most likely stands for.
    Span antecedent{};
};

/// How the news was found, from the least telling.
enum class Ground : std::uint8_t { none, hint, judgement, happening, feeling };

struct Statement {
    Clause clause{};
    std::vector<NounPhrase> phrases{};
    std::optional<NounPhrase> subject{};  ///< Also one that it shares with an earlier clause.
    std::optional<NounPhrase> object{};
    std::optional<NounPhrase> focus{};
    std::size_t predicate = nowhere;
    std::size_t particle = nowhere;
    /// All but the phrases and the focus, which are in terms until the end.
    Frame frame{};
    Ground ground = Ground::none;
    bool wished_otherwise = false;  ///< "I wish I had": it is not so.
};

/// A clause that only reports another ("I think", "they say") becomes part of that one.
std::vector<Statement> read_statements(const Terms& terms, const std::vector<Clause>& clauses,
                                       const std::vector<DayWords>& days, const WordKnowledge& knowledge);

}  // namespace kibun::english
