// What a ghost knows from a load to an unload, and does not save. It outlives a reload of the dictionary.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mind/state.h"

namespace kibun {

/// What the inner life has yet to bring up.
struct Stirrings {
    /// The latest thing that went against the ghost's expectations, and whether it has yet to remark on it.
    std::string unexpected;
    bool surprised = false;
    bool wants_to_report = false;
    double away_hours = 0;
    int minutes_alone = 0;
    /// Whether the last choice made by score was a risky one.
    std::optional<bool> dared;
};

/// Touches of one kind on one part, with no long pause between them.
struct TouchRun {
    std::string what;
    int count = 0;
    Time last = 0;
};

struct Visit {
    std::string nickname;  ///< The baseware's name for the user.
    std::vector<std::string> other_ghosts;
    Stirrings stirrings;
    TouchRun touches;
    /// The `@temp` variables that have been assigned.
    ByName<Value> scratch;
    /// The block that is offered the next message, until it is due.
    std::optional<Appointment> expected;
    /// What the dictionary has assigned to `talk_interval` since it was loaded.
    std::optional<int> talk_seconds;
};

}  // namespace kibun
