// An Utterance as an author sees it: `heard_act` and its kin.
#pragma once

#include "dictionary/builtins.h"
#include "interpreter/context.h"

namespace kibun {

/// Of the clause that carries the point. Without a message, each is empty, false or 0.
Value read_heard(Context& context, HeardValue value, Location where);

/// All of them for any text, as a map by their names without `heard_`.
Value describe_point(const Utterance& utterance, Day today);

}  // namespace kibun
