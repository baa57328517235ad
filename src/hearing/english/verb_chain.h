// A clause's verbs, from its first auxiliary to its predicate: "do n't want to go", "have been feeling tired".
#pragma once

#include "hearing/english/term.h"
#include "hearing/utterance.h"

namespace kibun::english {

struct VerbChain {
    std::size_t first = nowhere;
    /// The verb or adjective that carries the meaning.
    std::size_t predicate = nowhere;
    /// The verb that an adjective hangs on: feel, in "feel sick".
    std::size_t link = nowhere;
    /// A subject inside the chain: after the auxiliary of a question, or in "makes me sad".
    Span inner_subject{};
    Tense tense = Tense::present;
    Mode mode = Mode::fact;
    bool negated = false;
    bool passive = false;
    bool able = false;  ///< With can or could.
    bool caused = false;
    bool attempted = false;

    [[nodiscard]] bool empty() const { return first == nowhere; }
};

/// `inverted`: the subject follows the first verb.
VerbChain read_verb_chain(const Terms& terms, std::size_t first, bool inverted);

/// The end of the noun phrase that begins at `at`, which is `at` if none does.
std::size_t phrase_end(const Terms& terms, std::size_t at);

}  // namespace kibun::english
