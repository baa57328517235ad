// Whether a clause tells, asks or requests, and what a question asks for.
#pragma once

#include "hearing/english/statement.h"

namespace kibun::english {

/// `before` is the clause before it in the same sentence, if there is one.
void read_act(const Terms& terms, Statement& statement, const Statement* before);

Asking asking_at(const Terms& terms, std::size_t wh);

}  // namespace kibun::english
