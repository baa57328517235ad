// What kind of event a clause tells of, and how good or bad it is.
#pragma once

#include <string_view>

#include "hearing/english/statement.h"

namespace kibun::english {

/// In a row's `with`: the predicate is all that the clause says, as "help" can be.
inline constexpr std::string_view said_alone = "(alone)";
/// In a row's `with`: the predicate is a run of words that decides the event wherever it stands.
inline constexpr std::string_view said_anywhere = "(anywhere)";

/// Sets the frame's event and news, and the statement's ground.
void judge_news(const Terms& terms, Statement& statement, const WordKnowledge& knowledge);

}  // namespace kibun::english
