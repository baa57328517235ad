// What two neighbouring clauses say about each other.
#pragma once

#include "hearing/english/statement.h"

namespace kibun::english {

/// Returns whether the two make one statement, which `before` then is. Otherwise `before` only takes what it lacked.
bool join(const Terms& terms, Statement& before, Statement& statement);

}  // namespace kibun::english
