// A ghost's state, for a person to read.
#pragma once

#include <string>
#include <vector>

#include "mind/mind.h"

namespace kibun {

/// Mood, level, topic and the strongest feeling, on one line.
std::string state_summary(const Mind& mind);

std::vector<std::string> state_details(Mind& mind, Time now);

}  // namespace kibun
