// Kibun's turn in a ghost that has a base: what it keeps out of, and what it takes from the base's speech.
#pragma once

#include "ghost/exchange.h"

namespace kibun {

/// Whether no handler should run: a lesson or a choice that is the base's, or a request that Kibun has had already.
bool is_left_to_base(const Exchange& exchange);

/// Counts the base's words as the reply of this turn, for the mood and the topics. False if it showed none.
bool overhear_base(Exchange& exchange);

}  // namespace kibun
