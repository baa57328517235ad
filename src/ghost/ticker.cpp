#include "ghost/ticker.h"

#include <algorithm>

#include "dictionary/block_names.h"
#include "ghost/conversation.h"
#include "mind/affect.h"
#include "mind/inner_life.h"

namespace kibun {
namespace {

constexpr Time latest_chime = 5 * seconds_per_minute;

/// A change is told once the ghost is free to, if it still holds by then.
void tell_change(Exchange& exchange, bool& known, bool now, std::string_view start, std::string_view end) {
    if (known == now || exchange.spoke()) return;
    known = now;
    exchange.say(now ? start : end);
}

void ring_timer(Exchange& exchange) {
    const std::vector<Appointment>& waiting = exchange.mind.state().timers;
    if (waiting.empty() || waiting.front().due > exchange.turn.now) return;
    std::vector<Appointment>& timers = exchange.mind.change_for_good(&Ledger::timers);
    const Appointment timer = std::move(timers.front());
    timers.erase(timers.begin());
    exchange.say(timer);
    exchange.call = {};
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
    if (!exchange.spoke() && take_surprise(mind)) exchange.say(event::surprise, mind.visit().stirrings.unexpected);
    if (!exchange.spoke() && take_report(mind, exchange.turn.now) && !voicing.ask(exchange, Errand::self_report))
        report_feeling(exchange);
}

/// However large its share, Kibun has at most ten talks to one of the base's.
int price_of_talk(const Parameters& parameters) {
    return std::max(100 - parameters.talk_share, 10);
}

}  // namespace

int Ticker::follow_base_talk(const Parameters& parameters) {
    const int price = price_of_talk(parameters);
    talk_credit_ = talk_credit_ % price + parameters.talk_share;
    talk_spacing_ = std::exchange(ticks_since_base_talk_, 0) / (talk_credit_ / price + 1);
    return std::clamp(talk_spacing_ - 1, 0, Floor::pause);
}

void Ticker::talk_between_base_talks(Exchange& exchange) {
    const int price = price_of_talk(exchange.mind.parameters);
    if (talk_credit_ < price || exchange.floor.quiet_ticks() < talk_spacing_) return;
    talk_credit_ -= price;
    exchange.talk();
}

void Ticker::chime(Exchange& exchange) {
    const Time hour = exchange.turn.now / seconds_per_hour;
    if (exchange.may_speak && exchange.turn.now % seconds_per_hour < latest_chime &&
        std::exchange(chimed_hour_, hour) != hour)
        exchange.say(event::hour);
}

void Ticker::talk_when_due(Exchange& exchange) {
    if (exchange.base != nullptr) {
        if (exchange.mind.parameters.talk_share == 0) return;
        talk_between_base_talks(exchange);
        if (exchange.spoke()) return;
    }
    const int seconds = exchange.mind.talk_seconds();
    const int quiet = exchange.floor.quiet_ticks();
    if (seconds == 0 || quiet < seconds) return;
    if (!extra_ticks_)
        extra_ticks_ =
            exchange.mind.random.below(static_cast<std::size_t>(exchange.mind.parameters.talk_interval_addition) + 1);
    if (quiet < seconds + *extra_ticks_) return;
    exchange.floor.restart_quiet();
    exchange.talk();
}

void Ticker::tick(Exchange& exchange, Voicing& voicing) {
    const Request& request = exchange.request;
    const Time hour = exchange.turn.now / seconds_per_hour;
    if (std::exchange(last_quiet_ticks_, exchange.floor.quiet_ticks()) >= exchange.floor.quiet_ticks())
        extra_ticks_.reset();
    if (!hour_) hour_ = hour;
    ticks_since_base_talk_ = std::min(ticks_since_base_talk_ + 1, 1 << 30);
    if (!exchange.may_speak || exchange.spoke()) return;
    if (voicing.is_waiting()) return speak_for_voice(exchange, voicing);

    ring_timer(exchange);
    if (!exchange.spoke() && std::exchange(hour_, hour) != hour) chime(exchange);
    tell_change(exchange, offscreen_, is_flag_set(request.reference(1)), event::offscreen_start, event::offscreen_end);
    tell_change(exchange, overlapping_, is_flag_set(request.reference(2)), event::overlap_start, event::overlap_end);
    tell_feelings(exchange, voicing);
    if (!voicing.is_waiting() && !exchange.spoke()) talk_when_due(exchange);
}

}  // namespace kibun
