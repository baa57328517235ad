#include "ghost/events.h"

#include <algorithm>

#include "base/problems/running.h"
#include "dictionary/lookup.h"
#include "ghost/beside_base.h"
#include "ghost/callbacks.h"
#include "ghost/resources.h"
#include "ghost/saori_verbs.h"
#include "ghost/teaching.h"
#include "interpreter/styler.h"
#include "mind/inner_life.h"

namespace kibun {
namespace {

/// A ghost that a mistake has silenced says what the mistake is.
void explain_silence(Exchange& exchange, const std::vector<Diagnostic>& fresh) {
    const Dictionary& dictionary = exchange.mind.dictionary;
    if (fresh.empty() && dictionary.diagnostics.empty()) return;
    const Id block = exchange.event.has(Event::frequent) ? no_id : dictionary.block_names.find(exchange.request.id);
    const bool expected = exchange.event.has(Event::needs_speech) ||
                          (exchange.heard && exchange.turn.occasion.by_user && !exchange.event.has(Event::by_saori)) ||
                          (block != no_id && dictionary.block_variants[block].empty());
    if (!expected && (fresh.empty() || !(exchange.meant_to_speak() || exchange.event.has(Event::from_user)))) return;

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

/// The author's block for the event itself comes before anything that the engine makes of it.
bool say_own_block(Exchange& exchange) {
    const Dictionary& dictionary = exchange.mind.dictionary;
    if (exchange.request.id.starts_with("On")) return exchange.say(exchange.request.id);
    const Id block = block_named(dictionary, exchange.request.id);
    exchange.conversational = block == dictionary.talk && block != no_id;
    return is_callable(dictionary, block) && exchange.say(block);
}

/// After a 204 the baseware would send OnClose, and the `\-` in its answer would close the baseware too.
void say_farewell(Exchange& exchange) {
    static constexpr std::array<std::string_view, 1> by_user{"user"};
    if (exchange.base_answered()) return;
    if (exchange.event.handler == Handler::ghost_changing && !exchange.spoke()) {
        exchange.turn.occasion.references = by_user;
        exchange.say("OnClose");
    }
    say_eliza_line(exchange, exchange.mind.dictionary.eliza.final);
}

/// Most of these come with no block for them, and then are not worth a turn.
bool has_nothing_to_do(const Dictionary& dictionary, const Request& request, Event event) {
    const bool optional = event.has(Event::inaudible) && event.handler != Handler::resource;
    return optional && dictionary.block_names.find(request.id) == no_id;
}

}  // namespace

void Events::begin_visit(Exchange& exchange) {
    if (std::exchange(visiting_, true)) return;
    wake_up(exchange.mind, exchange.turn);
    exchange.behaviours.trigger(Trigger::Kind::boot);
    exchange.run_behaviours();
}

void Events::dispatch(Exchange& exchange, Outcome& outcome) {
    const Handler handler = exchange.event.handler;
    switch (handler) {
        case Handler::resource: outcome.response.value = answer_resource(exchange); return;
        case Handler::translate: outcome.response.value = translate(exchange); return;
        case Handler::saori_call:
            outcome.value = obey_saori_call(exchange);
            exchange.may_speak = !outcome.value;
            return;
        case Handler::input: return answer_input(exchange);
        case Handler::teach: outcome.taught = exchange.may_speak ? learn_word(exchange) : std::nullopt; return;
        case Handler::communicate:
            return exchange.may_speak ? conversation_.answer(exchange, voicing_) : void(say_own_block(exchange));
        case Handler::choice: return exchange.may_speak ? answer_choice(exchange) : void(say_own_block(exchange));
        case Handler::voice_consent:
            return exchange.may_speak ? voicing_.reconsider(exchange) : void(say_own_block(exchange));
        case Handler::choice_ex:
            // A `>` choice goes to its own block, through the OnChoiceSelect that a 204 brings.
            exchange.may_speak &= !Callback::from_id(exchange.request.reference(1));
            [[fallthrough]];
        case Handler::block:
        case Handler::notification:
        case Handler::user_info:
        case Handler::other_ghosts:
        case Handler::surface_restore: say_own_block(exchange); return;
        case Handler::boot:
            say_own_block(exchange);
            return say_eliza_line(exchange, exchange.mind.dictionary.eliza.initial);
        case Handler::close:
        case Handler::ghost_changing: say_own_block(exchange); return say_farewell(exchange);
        case Handler::minute:
            live_a_minute(exchange.mind, exchange.turn);
            say_own_block(exchange);
            return;
        case Handler::second: say_own_block(exchange); return ticker_.tick(exchange, voicing_);
        case Handler::time_signal: say_own_block(exchange); return ticker_.chime(exchange);
        case Handler::talk: say_own_block(exchange); return void(exchange.base_answered() || exchange.talk());
        case Handler::mouse_move: say_own_block(exchange); return touch_.move(exchange);
        case Handler::mouse_wheel: say_own_block(exchange); return touch_.wheel(exchange);
        case Handler::double_click:
            if (!say_own_block(exchange)) Touch::double_click(exchange);
            return;
    }
}

void Events::finish(Exchange& exchange) {
    const Event event = exchange.event;
    const bool takes_postscripts = exchange.may_speak && !exchange.fragment;
    const auto run_behaviours = [&] {
        exchange.run_behaviours();
        if (takes_postscripts) floor_.release_held(event, exchange.speech);
    };
    run_behaviours();

    const bool spoke = exchange.spoke();
    if (spoke && exchange.conversational) exchange.mind.add_message(false, exchange.speech.plain_text());
    const bool replied = spoke || (exchange.yields && overhear_base(exchange));
    if ((replied && !event.has(Event::no_reply)) || exchange.heard) {
        exchange.mind.finish_reply(exchange.turn, exchange.heard ? exchange.turn.heard_value() : 0, replied);
        // The mood has moved, once. What watches it may speak, but can no longer move it with words.
        run_behaviours();
    }
    if (!exchange.mind.dictionary.styles.empty() && exchange.spoke())
        exchange.speech = restyle(exchange.context, exchange.speech);
}

/// All that a limit can refuse.
void Events::answer(Exchange& exchange, Outcome& outcome) {
    const Event event = exchange.event;
    if (event.has(Event::from_user)) notice_attention(exchange.mind);
    if (event.has(Event::begins_visit)) begin_visit(exchange);
    if (event.has(Event::closes)) voicing_.drop();
    const bool agrees = exchange.may_speak && event.handler == Handler::choice && voicing_.hear_agreement(exchange);
    if (!agrees && !voicing_.would_reveal_secret(exchange.request) && !is_left_to_base(exchange))
        dispatch(exchange, outcome);
    outcome.will_answer = exchange.heard && voicing_.is_waiting();
    exchange.yields = exchange.base_answered() && !exchange.spoke() && !outcome.will_answer;
    exchange.may_speak &= !exchange.yields;

    const int level = exchange.mind.level();
    if (event.has(Event::inaudible)) {
        exchange.speech.take_back(0);
        exchange.run_behaviours();
    } else {
        finish(exchange);
    }
    if (outcome.taught && !store_.teach(*outcome.taught)) throw Refusal(Mistake(problem::too_many_taught_words, {}));

    outcome.response.headers = std::move(exchange.context.headers);
    if (!outcome.response.value.empty()) outcome.response.status = Status::ok;
    if (event.has(Event::inaudible) || !exchange.may_speak) return;
    if (!exchange.fragment) floor_.release_announcements(event, exchange.speech);
    voicing_.seek_agreement(exchange);
    if (exchange.spoke()) write_script(exchange, level, outcome.response);
}

void Events::write_script(const Exchange& exchange, int level, Response& response) {
    const Mind& mind = exchange.mind;
    const Event event = exchange.event;
    const Script script = Script::write(exchange.speech, {.cast = mind.dictionary.cast,
                                                          .parameters = mind.parameters,
                                                          .level = level,
                                                          .opening = event.has(Event::begins_visit),
                                                          .embedded = event.has(Event::embedded),
                                                          .closing = event.has(Event::closes),
                                                          .staying = event.handler == Handler::ghost_changing});
    if (!event.has(Event::no_reply) && !event.has(Event::by_saori)) floor_.take(script, exchange.status != Status::ok);
    if (exchange.base != nullptr) own_openings_.note(script.openings, false);
    response.status = exchange.status;
    response.value = script.text();
    if (!exchange.turn.occasion.addresses_partner) return;
    response.addressee = exchange.turn.occasion.partner;
    response.age = event.handler == Handler::communicate ? exchange.request.age + 1 : 0;
    if (event.handler != Handler::communicate) conversation_.begin_with(response.addressee, exchange.turn.now);
}

void Events::note_base_script(const Exchange& exchange) {
    const BaseTurn& base = *exchange.base;
    Openings openings = openings_in(base.value);
    openings.opens_input |= base.asks_on;
    own_openings_.note(openings, true);
    // One that only changes a face covers nothing.
    if (base.words.empty() && !openings.offers_choices && !openings.opens_input && !openings.closes) return;
    const bool is_idle_talk = exchange.event.handler == Handler::second;
    floor_.take_for_base(openings, is_idle_talk ? ticker_.follow_base_talk(exchange.mind.parameters) : Floor::pause);
}

std::vector<Diagnostic> Events::diagnostics_of(const Exchange& exchange, const std::optional<Mistake>& refusal) {
    const bool frequent = exchange.event.has(Event::frequent);
    std::vector<Diagnostic> diagnostics;
    const auto add = [&](const Mistake& mistake) {
        const Diagnostic diagnostic = mistake.located(exchange.mind.dictionary.files);
        const std::vector<Diagnostic>& seen = frequent ? already_reported_ : diagnostics;
        const auto same_place = [&](const Diagnostic& each) {
            return each.problem == diagnostic.problem && each.file == diagnostic.file && each.line == diagnostic.line &&
                   (each.line != 0 || each.details == diagnostic.details);
        };
        if (std::any_of(seen.begin(), seen.end(), same_place)) return;
        diagnostics.push_back(diagnostic);
        if (frequent && already_reported_.size() < limits::diagnostics) already_reported_.push_back(diagnostic);
    };
    for (const Mistake& mistake : exchange.turn.mistakes()) add(mistake);
    if (refusal) add(*refusal);
    const BaseTurn* const base = exchange.base;
    if (base != nullptr && base->fault && base->fault->severity() == Severity::error &&
        exchange.event.has(Event::needs_speech))
        diagnostics.push_back(*base->fault);
    return diagnostics;
}

Outcome Events::handle(Mind& mind, const Request& request, Event event, Time now, const BaseTurn* base) {
    Outcome outcome;
    if (base != nullptr && base->answered && request.id == "username") note_nickname(mind, strip_script(base->value));
    if (event.handler == Handler::user_info) note_nickname(mind, request.reference(0));
    if (event.handler == Handler::other_ghosts) note_other_ghosts(mind, request);
    if (has_nothing_to_do(mind.dictionary, request, event)) return outcome;

    Exchange exchange(mind, backstage_, floor_, request, event, now);
    exchange.base = base;
    exchange.may_speak = floor_.admit(request, event) && !(event.has(Event::tick) && exchange.base_answered());
    exchange.fragment = event.has(Event::embedded) && !event.has(Event::by_saori);
    std::optional<Mistake> refusal;
    try {
        answer(exchange, outcome);
    } catch (const Refusal& refused) {
        refusal = refused.mistake;
        mind.roll_back();
        mind.tracer.refused();
        floor_.roll_back();
        if (exchange.heard) voicing_.drop();
        exchange.speech.take_back(0);
        exchange.status = Status::ok;
        exchange.turn.occasion.addresses_partner = false;
        outcome = {};
        outcome.refused = true;
        exchange.yields = exchange.base_answered();
        exchange.may_speak &= !exchange.yields;
    }
    if (exchange.yields && !event.has(Event::inaudible)) note_base_script(exchange);

    outcome.diagnostics = diagnostics_of(exchange, refusal);
    if (event.has(Event::inaudible) || !exchange.may_speak || exchange.spoke()) return outcome;
    if (!voicing_.is_waiting()) explain_silence(exchange, outcome.diagnostics);
    if (!exchange.spoke() && event.handler == Handler::surface_restore && base == nullptr) restore_surfaces(exchange);
    if (exchange.spoke()) write_script(exchange, mind.level(), outcome.response);
    return outcome;
}

}  // namespace kibun
