// The events that a baseware or Kibun itself raises, for telling a misspelt name from an author's own.
#pragma once

#include "dictionary/word_table.h"

namespace kibun {

const Names& known_events();

}  // namespace kibun
