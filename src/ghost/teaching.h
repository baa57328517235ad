// OnTeach: a word, then its genre, then whether it is liked.
#pragma once

#include "ghost/exchange.h"
#include "store/store.h"

namespace kibun {

/// Takes the lesson one step further. True once the word is in the store, and the dictionary should be reloaded.
bool learn_word(Exchange& exchange, Store& store);

}  // namespace kibun
