// What `@once` and `@cooldown` remember.
//
// A firing is kept under the variant's fingerprint. One with an `@id` is also kept under the fingerprint that it would
// have without that line, and under the id if no other variant has it. So it is still known after its id is added,
// shared or taken away, and after its text is edited while the id stays its own.
#pragma once

#include "mind/mind.h"

namespace kibun {

/// Null if it has never fired.
const Firing* last_firing(const Mind& mind, Id variant);
void note_firing(Mind& mind, Id variant, Time now);

/// Gives each variant of a newly loaded dictionary the firing that was kept under another of its names.
void carry_firings_over(const Dictionary& dictionary, ByName<Firing>& firings);

}  // namespace kibun
