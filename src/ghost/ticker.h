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
    /// The base has talked by itself. None of its talks is dropped, as one may be an alarm or a step of a story, so
    /// Kibun takes its share in between. Gives the ticks to leave quiet.
    int follow_base_talk(const Parameters& parameters);

private:
    void talk_between_base_talks(Exchange& exchange);
    void talk_when_due(Exchange& exchange);

    /// The random part of this wait for an idle talk.
    std::optional<int> extra_ticks_;
    int last_quiet_ticks_ = 0;
    int ticks_since_base_talk_ = 0;
    /// Each talk of the base's adds TALK_SHARE, and each of Kibun's takes away the rest of 100.
    int talk_credit_ = 0;
    int talk_spacing_ = 0;
    std::optional<Time> hour_;
    std::optional<Time> chimed_hour_;
    bool offscreen_ = false;
    bool overlapping_ = false;
};

}  // namespace kibun
