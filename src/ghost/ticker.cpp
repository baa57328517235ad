#include "ghost/ticker.h"

#include <algorithm>

#include "dictionary/block_names.h"
#include "ghost/conversation.h"
#include "mind/affect.h"
#include "mind/inner_life.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr int patience_ticks = 30 * 60;
constexpr Time latest_chime = 5 * seconds_per_minute;

/// SSP says 1, and ninix says true.
bool is_set(std::string_view flag) {
    return flag == "1" || equal_ignoring_case(flag, "true");
}

/// A change is told once the ghost is free to, if it still holds by then.
void tell_change(Exchange& exchange, bool& known, bool now, std::string_view start, std::string_view end) {
    if (known == now || exchange.spoke()) return;
    known = now;
    exchange.say(now ? start : end);
}

void report_feeling(Exchange& exchange) {
    exchange.say(event::self_report, strongest_feeling(inner_life_of(exchange.mind).gauges));
}

void speak_for_voice(Exchange& exchange, Voicing& voicing) {
    std::optional<Voicing::Arrival> arrival = voicing.take_arrival(exchange);
    if (!arrival) return;
    if (arrival->question.errand == Errand::reply) return finish_voiced_reply(exchange, std::move(*arrival));
    exchange.speech = std::move(arrival->speech);
    exchange.conversational = exchange.spoke();
    report_feeling(exchange);
}

void tell_feelings(Exchange& exchange, Voicing& voicing) {
    Mind& mind = exchange.mind;
    if (!exchange.spoke() && std::exchange(mind.surroundings.surprised, false))
        exchange.say(event::surprise, mind.surroundings.unexpected);
    if (exchange.spoke() || !std::exchange(mind.surroundings.wants_to_report, false) || !mind.state.inner_life) return;
    mind.state.inner_life->last_report = exchange.turn.now;
    exchange.turn.state_changed = true;
    if (!voicing.ask(exchange, Errand::self_report)) report_feeling(exchange);
}

}  // namespace

bool Ticker::is_free(const Request& request) {
    // A baseware that reports an open menu or box will also report when it is gone.
    if (request.has_status("choosing")) menu_closed();
    if (request.has_status("opening")) input_closed();
    for (const std::string_view state :
         {"talking", "choosing", "opening", "minimizing", "induction", "passive", "timecritical", "changing"}) {
        if (request.has_status(state)) return false;
    }
    return request.method == Request::Method::get && menu_ticks_ == 0 && input_ticks_ == 0;
}

bool Ticker::can_talk(const Request& tick) {
    return is_free(tick) && (tick.reference(3).empty() || is_set(tick.reference(3)));
}

void Ticker::spoke(const Script& script) {
    idle_ticks_ = 0;
    extra_ticks_.reset();
    menu_ticks_ = script.offers_choices ? patience_ticks : 0;
    if (!script.opens_input) return;
    input_opened();
    input_event_ = script.input_event;
}

void Ticker::input_opened() {
    input_ticks_ = patience_ticks;
}

void Ticker::chime(Exchange& exchange) {
    const Time hour = exchange.turn.now / seconds_per_hour;
    if (std::exchange(chimed_hour_, hour) != hour) exchange.say(event::hour);
}

void Ticker::hear_time_signal(Exchange& exchange) {
    if (exchange.may_speak) chime(exchange);
}

void Ticker::tick(Exchange& exchange, Voicing& voicing) {
    const Request& request = exchange.request;
    const Parameters& parameters = exchange.mind.parameters;
    const Time now = exchange.turn.now;
    menu_ticks_ = std::max(menu_ticks_ - 1, 0);
    input_ticks_ = std::max(input_ticks_ - 1, 0);
    idle_ticks_ = std::min(idle_ticks_ + 1, 1 << 30);
    if (!hour_) hour_ = now / seconds_per_hour;
    if (!exchange.may_speak || exchange.spoke()) return;
    if (voicing.is_waiting()) return speak_for_voice(exchange, voicing);

    if (std::exchange(hour_, now / seconds_per_hour) != now / seconds_per_hour && now % seconds_per_hour < latest_chime)
        chime(exchange);
    tell_change(exchange, offscreen_, is_set(request.reference(1)), event::offscreen_start, event::offscreen_end);
    tell_change(exchange, overlapping_, is_set(request.reference(2)), event::overlap_start, event::overlap_end);
    tell_feelings(exchange, voicing);
    if (voicing.is_waiting()) return;

    if (exchange.spoke() || parameters.talk_seconds() == 0 || idle_ticks_ < parameters.talk_seconds()) return;
    if (!extra_ticks_)
        extra_ticks_ = exchange.mind.random.below(static_cast<std::size_t>(parameters.talk_interval_addition) + 1);
    if (idle_ticks_ < parameters.talk_seconds() + *extra_ticks_) return;
    idle_ticks_ = 0;
    extra_ticks_.reset();
    exchange.talk();
}

}  // namespace kibun
