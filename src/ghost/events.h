// Requests to replies: the handler that an event has, and what the engine does around it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ghost/conversation.h"
#include "ghost/own_openings.h"
#include "ghost/ticker.h"
#include "ghost/touch.h"
#include "store/store.h"

namespace kibun {

/// What a request led to, besides its response.
struct Outcome {
    Response response;
    std::vector<Diagnostic> diagnostics;
    std::optional<TaughtWord> taught;
    bool refused = false;
    /// What a SAORI call asked to be told, if that is no speech.
    std::optional<std::string> value;
    /// The voice has taken the message.
    bool will_answer = false;
};

class Events {
public:
    /// Without a caller, no SAORI is run.
    Events(Store& store, HttpClient http, SaoriCaller* saori)
        : store_(store), voicing_(std::move(http)), backstage_{saori} {}

    [[nodiscard]] Voicing& voicing() { return voicing_; }
    [[nodiscard]] Floor& floor() { return floor_; }
    [[nodiscard]] Backstage& backstage() { return backstage_; }
    [[nodiscard]] const OwnOpenings& own_openings() const { return own_openings_; }

    /// All or nothing: if a limit refuses the request, the mind is as it was.
    Outcome handle(Mind& mind, const Request& request, Event event, Time now, const BaseTurn* base = nullptr);
    /// For a new dictionary, whose mistakes are new.
    void forget_reported() { already_reported_.clear(); }

private:
    void answer(Exchange& exchange, Outcome& outcome);
    void dispatch(Exchange& exchange, Outcome& outcome);
    void begin_visit(Exchange& exchange);
    void finish(Exchange& exchange);
    void note_base_script(const Exchange& exchange);
    std::vector<Diagnostic> diagnostics_of(const Exchange& exchange, const std::optional<Mistake>& refusal);
    void write_script(const Exchange& exchange, int level, Response& response);

    Store& store_;
    Voicing voicing_;
    Backstage backstage_;
    Floor floor_;
    OwnOpenings own_openings_;
    Ticker ticker_;
    Touch touch_;
    Conversation conversation_;
    bool visiting_ = false;
    std::vector<Diagnostic> already_reported_;
};

}  // namespace kibun
