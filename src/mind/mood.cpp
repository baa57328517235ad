#include "mind/mood.h"

#include <algorithm>

namespace kibun {

int level_of(int mood, const Parameters& parameters) {
    for (std::size_t level = highest_level; level > 0; --level) {
        if (mood > parameters.plus_thresholds[level - 1]) return static_cast<int>(level);
        if (mood < parameters.minus_thresholds[level - 1]) return -static_cast<int>(level);
    }
    return 0;
}

int adjustment_of(int level, const Parameters& parameters) {
    if (level > 0) return parameters.plus_adjustments[static_cast<std::size_t>(level - 1)];
    return level < 0 ? parameters.minus_adjustments[static_cast<std::size_t>(-level - 1)] : 0;
}

int clamp_mood(std::int64_t mood, const Parameters& parameters) {
    return static_cast<int>(std::clamp<std::int64_t>(mood, -parameters.max_senti, parameters.max_senti));
}

}  // namespace kibun
