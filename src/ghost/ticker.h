// OnSecondChange: what the ghost speaks of by itself, once the floor is free.
#pragma once

#include <optional>

#include "ghost/voicing.h"

namespace kibun {

class Ticker {
public:
    void tick(Exchange& exchange, Voicing& voicing);
    /// Once in each hour, and only while it can still be said to be that hour.
    void chime(Exchange& exchange);

private:
    void talk_when_due(Exchange& exchange);

    /// The random part of this wait for an idle talk.
    std::optional<int> extra_ticks_;
    int last_quiet_ticks_ = 0;
    std::optional<Time> hour_;
    std::optional<Time> chimed_hour_;
    bool offscreen_ = false;
    bool overlapping_ = false;
};

}  // namespace kibun
