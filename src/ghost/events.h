// Requests to replies: which blocks an ID runs, and what the engine does around them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ghost/conversation.h"
#include "ghost/event_kind.h"
#include "ghost/ticker.h"
#include "ghost/touch.h"
#include "store/store.h"

namespace kibun {

/// What a request led to, besides its response.
struct Outcome {
    Response response;
    std::vector<Diagnostic> diagnostics;
    bool state_changed = false;
    bool taught = false;
    bool refused = false;
    /// What a SAORI call asked to be told, if that is no speech.
    std::optional<std::string> value;
    std::optional<int> new_talk_seconds;
};

class Events {
public:
    Events(Store& store, HttpClient http) : store_(store), voicing_(std::move(http)) {}

    [[nodiscard]] Voicing& voicing() { return voicing_; }

    Outcome handle(Mind& mind, const Request& request, EventKind kind, Time now);

    /// Shows these in the balloon, after the next reply or on the next free tick.
    void announce(std::span<const Diagnostic> diagnostics, Language language);
    std::vector<std::string> take_announcements();

private:
    void dispatch(Exchange& exchange, EventKind kind, Outcome& outcome);
    void begin_visit(Exchange& exchange);
    void finish(Exchange& exchange, EventKind kind);
    std::vector<Diagnostic> diagnostics_of(const Exchange& exchange, EventKind kind);
    void write_script(const Exchange& exchange, EventKind kind, int level, Response& response);

    Store& store_;
    Voicing voicing_;
    Ticker ticker_;
    Touch touch_;
    Conversation conversation_;
    bool visiting_ = false;
    /// What behaviours said when the ghost could not speak.
    Speech held_;
    Speech announcements_;
    std::vector<Diagnostic> already_reported_;
};

}  // namespace kibun
