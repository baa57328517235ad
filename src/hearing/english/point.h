// Which clause of a message a reply should take up.
#pragma once

#include <vector>

#include "hearing/english/statement.h"

namespace kibun::english {

/// There must be a statement.
std::size_t find_point(const Terms& terms, const std::vector<Statement>& statements);

}  // namespace kibun::english
