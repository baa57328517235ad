// Whether a variant may fire, and what firing changes.
#pragma once

#include "interpreter/context.h"

namespace kibun {

/// Changes nothing. Lore passes the scan that its recursion has grown.
Verdict test_gates(Context& context, const Call& call, Id variant, KeyScan* recursion = nullptr);

/// Gives the frame its locals, notes the firing for `@once` and `@cooldown`, and finds the ghost for `@to`.
void fire(Context& context, CallFrame& frame);

}  // namespace kibun
