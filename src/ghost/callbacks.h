// The user's answer to something that a script offered: a choice, an anchor or an input box.
#pragma once

#include "ghost/exchange.h"

namespace kibun {

/// OnChoiceSelect and OnAnchorSelect. The id is one of ours, or the name of a block.
void answer_choice(Exchange& exchange);

/// OnUserInput.
void answer_input(Exchange& exchange);

}  // namespace kibun
