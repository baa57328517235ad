// A bounded long-term memory of strong episodes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "mind/state.h"

namespace kibun {

inline constexpr std::size_t most_episodes = 64;

/// A repeat renews the old episode. When the memory is full, the faintest goes.
void remember_episode(InnerLife& life, Episode episode);

/// The episode that comes to mind: likelier if vivid, and if it suits the present valence. Null if there are none.
const Episode* recall_episode(const InnerLife& life, Time now, std::uint64_t salt);

}  // namespace kibun
