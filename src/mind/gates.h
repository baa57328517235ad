// Whether a variant may fire, and what firing changes.
#pragma once

#include "mind/mind.h"

namespace kibun {

/// Changes nothing. Lore passes the scan that its recursion has grown.
Verdict test_gates(Mind& mind, Turn& turn, Id variant, KeyScan* recursion = nullptr);

/// Notes the firing for `@once` and `@cooldown`, finds the ghost for `@to`, and runs `@do`.
void fire(Mind& mind, Turn& turn, Id variant);

}  // namespace kibun
