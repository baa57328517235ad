// Set phrases that are an act by themselves: greetings, thanks, apologies, yes and no.
#pragma once

#include <optional>

#include "hearing/english/term.h"
#include "hearing/utterance.h"

namespace kibun::english {

struct Formula {
    Act act;
    Span span;
};

/// The longest that begins at `at`, which is the start of a clause.
std::optional<Formula> formula_at(const Terms& terms, std::size_t at);

}  // namespace kibun::english
