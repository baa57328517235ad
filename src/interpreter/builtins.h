// The values that every dictionary can read, and the few that it can assign.
#pragma once

#include "dictionary/builtins.h"
#include "interpreter/context.h"

namespace kibun {

/// `lore` is as a gate sees it.
Value read_builtin(Context& context, const Call& call, Builtin builtin);

/// Throws Mistake if the value is of the wrong kind.
void write_builtin(Context& context, Builtin builtin, const Value& value, Location where);

}  // namespace kibun
