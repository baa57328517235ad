// OnTeach: a word, then its genre, then whether it is liked.
#pragma once

#include "ghost/exchange.h"
#include "store/store.h"

namespace kibun {

/// Takes the lesson one step further. At its end, gives the word to keep.
std::optional<TaughtWord> learn_word(Exchange& exchange);

}  // namespace kibun
