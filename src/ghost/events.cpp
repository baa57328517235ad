#include "ghost/events.h"

#include <algorithm>

#include "ghost/callbacks.h"
#include "ghost/resources.h"
#include "ghost/saori_verbs.h"
#include "ghost/teaching.h"
#include "mind/inner_life.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// These come so often that a mistake in their blocks is reported only once.
bool is_constant(EventKind kind) {
    using enum EventKind;
    return kind == second || kind == minute || kind == mouse_move;
}

bool is_from_user(EventKind kind) {
    using enum EventKind;
    return kind == communicate || kind == teach || kind == choice || kind == input || kind == double_click ||
           kind == saori_hear;
}

/// A 204 for these brings another event, so held speech must not take its place.
bool has_fallback(EventKind kind, std::string_view id) {
    return kind == EventKind::arrival || kind == EventKind::close || id == "OnGhostChanging" ||
           id == "OnChoiceSelectEx" || id == "OnAnchorSelectEx";
}

void add_diagnostics(Speech& speech, std::span<const Diagnostic> diagnostics, Language language) {
    constexpr std::size_t most_shown = 3;
    for (const Diagnostic& diagnostic : diagnostics.first(std::min(diagnostics.size(), most_shown))) {
        if (speech.bytes() > limits::speech_bytes) return;
        speech.add_line();
        speech.add_text("[Kibun] " + diagnostic.one_line(language));
    }
}

/// A ghost that a mistake has silenced says what the mistake is.
void explain_silence(Exchange& exchange, EventKind kind, const std::vector<Diagnostic>& fresh) {
    using enum EventKind;
    const Dictionary& dictionary = exchange.mind.dictionary;
    const Id block = kind == plain || kind == close ? dictionary.block_names.find(exchange.request.id) : no_id;
    const bool expected = kind == boot || kind == talk || (kind == communicate && exchange.turn.by_user) ||
                          kind == double_click || kind == choice ||
                          (block != no_id && dictionary.block_variants[block].empty());
    if (fresh.empty() && !expected) return;

    std::vector<Diagnostic> errors = fresh.empty() ? dictionary.diagnostics : fresh;
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity() != Severity::error; });
    exchange.speech.take_back(0);
    add_diagnostics(exchange.speech, errors, exchange.mind.parameters.language);
}

void restore_surfaces(Exchange& exchange) {
    for (const int scope : {main_scope, partner_scope}) {
        exchange.speech.add_speaker(scope, exchange.mind.dictionary.cast.resting_face(scope, exchange.mind.level()));
    }
}

}  // namespace

void Events::announce(std::span<const Diagnostic> diagnostics, Language language) {
    add_diagnostics(announcements_, diagnostics, language);
}

std::vector<std::string> Events::take_announcements() {
    const std::string text = std::exchange(announcements_, {}).plain_text(0, '\n');
    const std::vector<std::string_view> lines = split(text, U"\n");
    return {lines.begin(), lines.end()};
}

void Events::begin_visit(Exchange& exchange) {
    if (std::exchange(visiting_, true)) return;
    wake_up(exchange.mind, exchange.turn);
    exchange.behaviours.trigger(Trigger::Kind::boot);
    exchange.run_behaviours(held_);
}

void Events::dispatch(Exchange& exchange, EventKind kind, Outcome& outcome) {
    using enum EventKind;
    const Request& request = exchange.request;
    const ElizaScript& eliza = exchange.mind.dictionary.eliza;
    if (is_from_user(kind)) notice_attention(exchange.mind);
    if (kind == choice || kind == menu_closed) ticker_.menu_closed();
    if (kind == input || kind == input_closed || kind == communicate || kind == teach || kind == double_click ||
        ticker_.is_input_event(request.id))
        ticker_.input_closed();
    if (kind == second || kind == minute) exchange.may_speak = ticker_.can_talk(request);
    if (kind == mouse_move || kind == mouse_wheel || kind == time_signal) exchange.may_speak = ticker_.is_free(request);
    if (kind == boot || kind == arrival) begin_visit(exchange);
    if (kind == minute) live_a_minute(exchange.mind, exchange.turn);

    // An answer to a right click would take the place of the baseware's menu.
    const bool left_button = request.reference(5).empty() || request.reference(5) == "0";
    if (kind == mouse_button && !left_button) exchange.may_speak = false;
    // A `>` choice goes to its own block, through the OnChoiceSelect that a 204 brings.
    if (request.id == "OnChoiceSelectEx" && Callback::from_id(request.reference(1))) exchange.may_speak = false;

    if (kind == close) voicing_.drop();
    if (exchange.may_speak && kind == voice_consent) return voicing_.reconsider(exchange);
    if (exchange.may_speak && kind == choice && voicing_.hear_agreement(exchange)) return;
    if (voicing_.would_reveal_secret(request)) return;
    if (exchange.may_speak && (kind == communicate || kind == saori_hear))
        return conversation_.answer(exchange, voicing_);
    if (kind == saori_call) {
        outcome.value = obey_saori_call(exchange);
        exchange.may_speak = !outcome.value;
        return;
    }
    if (exchange.may_speak && kind == choice) return answer_choice(exchange);
    if (kind == input) return answer_input(exchange);
    if (kind == teach) {
        outcome.taught = exchange.may_speak && learn_word(exchange, store_);
        return;
    }

    // The author's block for the event itself comes before anything that the engine makes of it.
    const bool said = exchange.say(request.id);
    switch (kind) {
        case boot: say_eliza_line(exchange, eliza.initial); break;
        case close:
            if (request.id == "OnClose") say_eliza_line(exchange, eliza.final);
            break;
        case second: ticker_.tick(exchange, voicing_); break;
        case time_signal: ticker_.hear_time_signal(exchange); break;
        case talk: exchange.talk(); break;
        case mouse_move: touch_.move(exchange); break;
        case mouse_wheel: touch_.wheel(exchange); break;
        case double_click:
            if (!said && left_button) Touch::double_click(exchange);
            break;
        default: break;
    }
}

void Events::finish(Exchange& exchange, EventKind kind) {
    using enum EventKind;
    Turn& turn = exchange.turn;
    const std::size_t held_before = held_.bytes();
    exchange.run_behaviours(held_);
    const bool has_floor =
        kind == second || kind == boot || (held_.bytes() > held_before && !has_fallback(kind, exchange.request.id));
    const auto release = [&](Speech& waiting) {
        if (waiting.mark() > 0 && exchange.may_speak && !exchange.fragment && (exchange.spoke() || has_floor))
            exchange.speech.add_postscript(std::exchange(waiting, {}));
    };
    release(held_);

    const bool spoke = exchange.spoke();
    if (spoke && exchange.conversational) exchange.mind.add_message(false, exchange.speech.plain_text(), turn);
    if ((spoke && kind != surface_restore) || exchange.heard) {
        exchange.mind.finish_reply(turn, spoke);
        // The mood has moved, once. What watches it may speak, but can no longer move it with words.
        exchange.run_behaviours(held_);
        release(held_);
    }
    release(announcements_);
    voicing_.seek_agreement(exchange);
}

void Events::write_script(const Exchange& exchange, EventKind kind, int level, Response& response) {
    using enum EventKind;
    const Mind& mind = exchange.mind;
    const Script script =
        Script::write(exchange.speech, {mind.dictionary.cast, level, mind.parameters.auto_wait,
                                        kind == boot || kind == arrival, exchange.embedded, kind == close});
    if (kind != surface_restore) ticker_.spoke(script);
    if (exchange.status != Status::ok) ticker_.input_opened();
    response.status = exchange.status;
    response.value = script.text();
    if (!exchange.turn.addresses_partner) return;
    response.addressee = exchange.turn.partner;
    response.age = kind == communicate ? exchange.request.age + 1 : 0;
    if (kind != communicate) conversation_.begin_with(response.addressee, exchange.turn.now);
}

std::vector<Diagnostic> Events::diagnostics_of(const Exchange& exchange, EventKind kind) {
    std::vector<Diagnostic> diagnostics;
    for (const Mistake& mistake : exchange.turn.mistakes) {
        const Diagnostic diagnostic = mistake.located(exchange.mind.dictionary.files);
        const std::vector<Diagnostic>& seen = is_constant(kind) ? already_reported_ : diagnostics;
        const auto same_place = [&](const Diagnostic& each) {
            return each.problem == diagnostic.problem && each.file == diagnostic.file && each.line == diagnostic.line &&
                   (each.line != 0 || each.details == diagnostic.details);
        };
        if (std::any_of(seen.begin(), seen.end(), same_place)) continue;
        diagnostics.push_back(diagnostic);
        if (is_constant(kind) && already_reported_.size() < limits::diagnostics)
            already_reported_.push_back(diagnostic);
    }
    return diagnostics;
}

Outcome Events::handle(Mind& mind, const Request& request, EventKind kind, Time now) {
    using enum EventKind;
    Outcome outcome;
    take_notice(mind.surroundings, request);
    // Whatever a block made of a finished script would be escaped a second time.
    if (kind == translate || (kind == resource && request.method != Request::Method::get)) return outcome;

    Exchange exchange(mind, request, now);
    exchange.embedded = kind == saori_hear || kind == saori_call;
    int level = mind.level();
    try {
        if (kind == resource) {
            outcome.response.value = answer_resource(exchange);
            if (!outcome.response.value.empty()) outcome.response.status = Status::ok;
            exchange.run_behaviours(held_);
        } else {
            dispatch(exchange, kind, outcome);
            level = mind.level();
            finish(exchange, kind);
        }
    } catch (const Refusal& refusal) {
        exchange.speech.take_back(0);
        exchange.turn.addresses_partner = false;
        exchange.turn.mistakes.push_back(refusal.mistake);
        outcome.refused = true;
    }

    outcome.diagnostics = diagnostics_of(exchange, kind);
    outcome.state_changed = exchange.turn.state_changed;
    outcome.new_talk_seconds = exchange.turn.new_talk_seconds;
    if (kind == resource || !exchange.may_speak) return outcome;

    if (!exchange.spoke() && !voicing_.is_waiting()) explain_silence(exchange, kind, outcome.diagnostics);
    if (!exchange.spoke() && kind == surface_restore) restore_surfaces(exchange);
    if (exchange.spoke()) write_script(exchange, kind, level, outcome.response);
    return outcome;
}

}  // namespace kibun
