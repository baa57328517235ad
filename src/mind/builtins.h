// The values that every dictionary can read, and the few that it can assign.
#pragma once

#include "mind/mind.h"

namespace kibun {

Value read_builtin(Mind& mind, Turn& turn, Builtin builtin);

/// Throws Mistake if the value is of the wrong kind.
void write_builtin(Mind& mind, Turn& turn, Builtin builtin, const Value& value, Location where);

/// Throws Mistake if the value is no number.
double need_number(const Value& value, Location where);

}  // namespace kibun
