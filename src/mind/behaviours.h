// `when` blocks: which are due, and in what order. Each runs at most once in a request, so every chain ends.
#pragma once

#include <optional>
#include <set>

#include "mind/mind.h"

namespace kibun {

class Behaviours {
public:
    Behaviours(Mind& mind, Turn& turn) : mind_(mind), turn_(turn) {}

    /// Makes the `@on boot` or `@on turn` behaviours due.
    void trigger(Trigger::Kind kind) { enqueue(behaviour_group({kind})); }

    /// The next whose gates pass, for the caller to run. When none is left, the turn's changes make the next round.
    std::optional<Id> next();

private:
    void enqueue(Id group);

    Mind& mind_;
    Turn& turn_;
    std::vector<Id> due_;  ///< The next is at the back.
    bool sorted_ = true;
    std::set<Id> fired_;
    int rounds_ = 0;
};

}  // namespace kibun
