// A simulated life as one self-contained page, with no script, and as a few lines of text.
#pragma once

#include <string>
#include <vector>

#include "rehearsal/life.h"

namespace kibun {

std::vector<std::string> summarise(const Life& life);
std::string life_page(const Life& life);

}  // namespace kibun
