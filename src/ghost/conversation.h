// OnCommunicate: composing a reply to the user or to another ghost.
#pragma once

#include <string>

#include "ghost/voicing.h"

namespace kibun {

class Conversation {
public:
    void answer(Exchange& exchange, Voicing& voicing);
    /// The ghost has addressed another of its own accord.
    void begin_with(const std::string& partner, Time now);

private:
    [[nodiscard]] bool is_for_base(const Exchange& exchange) const;
    /// Counts this exchange, and tells whether to keep the other ghost talking.
    bool goes_on_with(const std::string& partner, Time now, int most_turns);

    std::string partner_;
    int turns_ = 0;
    Time last_turn_ = 0;
};

/// Frames what the model said as any reply is framed. If it said nothing, the dictionary answers after all.
void finish_voiced_reply(Exchange& exchange, Voicing::Arrival arrival);

/// Speaks one of the ELIZA scripts' `initial` or `final` lines, unless something has been said.
void say_eliza_line(Exchange& exchange, const std::vector<Id>& lines);

}  // namespace kibun
