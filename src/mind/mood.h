// Mood and its eleven levels.
#pragma once

#include <cstdint>

#include "base/parameters.h"

namespace kibun {

/// +n once the mood is strictly above the nth plus threshold, -n strictly below the nth minus one.
int level_of(int mood, const Parameters& parameters);

/// What each reply adds to the mood at this level.
int adjustment_of(int level, const Parameters& parameters);

int clamp_mood(std::int64_t mood, const Parameters& parameters);

}  // namespace kibun
