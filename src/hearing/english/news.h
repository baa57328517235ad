// What kind of event a clause tells of, and how good or bad it is.
#pragma once

#include <string_view>

#include "hearing/english/statement.h"

namespace kibun::english {

/// In a row's `with`: the predicate is all that the clause says, as "help" can be.
inline constexpr std::string_view said_alone = "(alone)";

/// Sets the frame's event and news, and the statement's ground.
void judge_news(const Terms& terms, Statement& statement, const WordKnowledge& knowledge);

}  // namespace kibun::english
