// OnSecondChange: when the ghost may speak of its own accord, and what about.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ghost/voicing.h"
#include "speech/script_writer.h"

namespace kibun {

class Ticker {
public:
    /// Whether speech now would cover nothing: no other speech, no menu, no input box.
    bool is_free(const Request& request);
    /// Whether a tick of either kind allows speech.
    bool can_talk(const Request& tick);

    void tick(Exchange& exchange, Voicing& voicing);
    /// The baseware's own chime, which stands in for ours.
    void hear_time_signal(Exchange& exchange);

    void spoke(const Script& script);
    void input_opened();
    void menu_closed() { menu_ticks_ = 0; }
    void input_closed() { input_ticks_ = 0; }
    [[nodiscard]] bool is_input_event(std::string_view id) const { return !id.empty() && id == input_event_; }

private:
    void chime(Exchange& exchange);

    int idle_ticks_ = 0;
    std::optional<int> extra_ticks_;
    /// ninix sends no Status, so an open menu or box is tracked here. These count down in case no event ends it.
    int menu_ticks_ = 0;
    int input_ticks_ = 0;
    std::string input_event_;

    std::optional<Time> hour_;
    std::optional<Time> chimed_hour_;
    bool offscreen_ = false;
    bool overlapping_ = false;
};

}  // namespace kibun
