// Who may speak, and what waits to be said.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ghost/event_table.h"
#include "speech/openings.h"
#include "speech/script_writer.h"

namespace kibun {

class Floor {
public:
    /// For so many ticks after Kibun or its base has spoken, the other begins nothing by itself.
    static constexpr int pause = 10;

    /// Takes note of what the request closes, and tells whether its answer may be speech.
    bool admit(const Request& request, Event event);
    /// The script that the request is answered with. `asks_on` if the baseware keeps its box open for more.
    void take(const Script& script, bool asks_on);
    void take_for_base(const Openings& openings, int pause_ticks);
    /// Whether a talk of the base's would now cover Kibun's words, menu or box.
    [[nodiscard]] bool is_held_by_kibun(const Request& request) const;
    /// Ticks since the ghost last spoke, or since `restart_quiet`.
    [[nodiscard]] int quiet_ticks() const { return quiet_ticks_; }
    void restart_quiet() { quiet_ticks_ = 0; }

    /// What a behaviour has said. It follows the reply, or waits until the ghost can speak.
    void hold(const Speech& said);
    /// Shows these in the balloon, after the next reply or on the next free tick.
    void announce(std::span<const Diagnostic> diagnostics, Language language);
    /// For a front end with no balloon.
    std::vector<std::string> take_announcements();

    // Each adds what waits to a reply that may be spoken, unless the reply is silent and the event no time to begin.
    void release_held(Event event, Speech& reply);
    void release_announcements(Event event, Speech& reply);
    /// The request was refused, so what waits is what waited before it.
    void roll_back() { held_ = held_before_; }

private:
    /// Whether speech now would cover nothing: no other speech, no menu, no input box.
    [[nodiscard]] bool is_free(const Request& request, Event event) const;
    [[nodiscard]] bool is_held_by_box(const Request& request, Event event) const;
    void open(const Openings& openings);
    void pass_tick(const Request& request);
    void release(Event event, Speech& waiting, Speech& reply) const;

    /// ninix sends no Status, so an open menu or box is tracked here. These count down in case no event ends it.
    int menu_ticks_ = 0;
    int input_ticks_ = 0;
    int farewell_ticks_ = 0;
    /// The event that the open box answers with, if that is known.
    std::string input_event_;
    bool hears_status_ = false;
    int quiet_ticks_ = 0;
    int pause_ticks_ = 0;
    enum class Speaker : std::uint8_t { nobody, kibun, base } last_speaker_ = Speaker::nobody;

    Speech held_;
    Speech held_before_;
    bool newly_held_ = false;
    Speech announcements_;
};

/// Up to three of them, a line each.
void add_diagnostics(Speech& speech, std::span<const Diagnostic> diagnostics, Language language);

/// SSP says 1, and ninix says true.
bool is_flag_set(std::string_view reference);

}  // namespace kibun
