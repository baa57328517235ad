// Which `lore` entries are in play.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/context.h"

namespace kibun {

struct LoreEntry {
    Id variant;
    int score;
    int round;  ///< 0 if the messages woke it, else the round of recursion that did.
    std::size_t tokens;
    bool within_budget = true;
};

/// All whose gates pass, through RECURSION_DEPTH rounds, in position order. It changes nothing.
std::vector<LoreEntry> select_lore(Context& context, const Call& call);

/// What a gate sees as `lore`: their words without their slots, since nothing may fire.
std::string unfired_lore(Context& context, const Call& call);

/// One for each Japanese character, and one for every four others.
std::size_t estimate_tokens(std::string_view text);

}  // namespace kibun
