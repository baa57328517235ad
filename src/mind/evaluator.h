// Runs compiled expressions. A mistake at run time is reported to the turn, and costs only that expression.
#pragma once

#include <optional>

#include "mind/mind.h"

namespace kibun {

/// The value of `${…}`, or the effect of `@do`. Nothing after a mistake.
std::optional<Value> evaluate(Mind& mind, Turn& turn, const Expression& expression);

/// Tests an `@if`. It changes nothing, and gives the same answer until the state changes.
bool holds(Mind& mind, Turn& turn, const Expression& condition);

}  // namespace kibun
