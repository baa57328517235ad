#include <algorithm>

#include "base/problems/language.h"
#include "interpreter/invocation.h"
#include "mind/facts.h"
#include "mind/inner_life.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// How long a question waits for its answer.
constexpr Time patience_for_reply = 5 * seconds_per_minute;

Appointment appoint(const Invocation& call, Appointing how, std::size_t first_argument, Time due) {
    const std::span<const Value> arguments = call.arguments.subspan(first_argument);
    for (const Value& argument : arguments) call.spend(argument.bytes());
    Appointment made{std::string(call.context.mind.dictionary.block_names.folded(call.subject)),
                     {arguments.begin(), arguments.end()},
                     due};
    call.context.mind.tracer.appointed(how, made);
    return made;
}

Time duration_in(const Invocation& call) {
    constexpr double a_century = 100.0 * 366 * seconds_per_day;
    std::optional<double> seconds = to_number(call[0]);
    if (const std::optional<Time> typed = seconds ? std::nullopt : parse_duration(trim(call.text(0))))
        seconds = static_cast<double>(*typed);
    if (!seconds) throw Mistake(problem::bad_duration, call.where, shorten(call.text(0), 20));
    return static_cast<Time>(std::clamp(*seconds, 0.0, a_century));
}

/// The same block with the same arguments starts over.
void set_timer(const Invocation& call) {
    Appointment timer = appoint(call, Appointing::timer, 1, call.context.turn.now + duration_in(call));
    std::vector<Appointment>& timers = call.context.mind.change(&Ledger::timers);
    call.spend(16 * timers.size());
    const auto is_same = [&](const Appointment& old) {
        return old.block == timer.block && std::equal(old.arguments.begin(), old.arguments.end(),
                                                      timer.arguments.begin(), timer.arguments.end(), are_equal);
    };
    std::erase_if(timers, is_same);
    if (timers.size() >= limits::timers) throw Refusal(Mistake(problem::too_many_timers, call.where));
    const auto later =
        std::find_if(timers.begin(), timers.end(), [&](const Appointment& old) { return old.due > timer.due; });
    timers.insert(later, std::move(timer));
}

/// Whatever waits to run that block: its timers, the next talk, the expected answer.
void cancel(const Invocation& call) {
    Mind& mind = call.context.mind;
    const std::string block = appoint(call, Appointing::cancelled, 0, 0).block;
    const auto is_for_it = [&](const Appointment& each) { return each.block == block; };
    const Ledger& state = mind.state();
    if (std::any_of(state.timers.begin(), state.timers.end(), is_for_it))
        std::erase_if(mind.change(&Ledger::timers), is_for_it);
    if (state.next_talk && is_for_it(*state.next_talk)) mind.change(&Ledger::next_talk).reset();
    if (mind.visit().expected && is_for_it(*mind.visit().expected)) mind.change(&Visit::expected).reset();
}

void remember(const Invocation& call) {
    const std::string key = call.text(0);
    if (key.empty() || key.size() + call[1].bytes() > limits::fact_bytes)
        throw Mistake(problem::bad_fact, call.where, shorten(key, 20));
    call.spend(32 * call.context.mind.state().facts.size() + 200);
    const std::optional<Day> planned = is_true(call[2]) ? std::optional<Day>(call.whole(2)) : std::nullopt;
    remember_fact(call.context.mind, key, call[1], day_of(call.context.turn.now), planned);
}

void set_header(const Invocation& call) {
    auto& headers = call.context.headers;
    call.spend(call[1].bytes() + headers.size());
    std::erase_if(headers, [&](const auto& old) { return old.first == call[0].text(); });
    const auto& [name, value] = headers.emplace_back(call.text(0), without_controls(call.text(1)));
    call.context.mind.tracer.header_set(name, value);
}

}  // namespace

void apply(Action function, const Invocation& call) {
    Mind& mind = call.context.mind;
    const Turn& turn = call.context.turn;
    call.spend(64);
    switch (function) {
        case Action::enable: return mind.set_enabled(call.subject, true);
        case Action::disable: return mind.set_enabled(call.subject, false);
        case Action::feel: return feel(mind, turn, call.subject, call.text(0));
        case Action::remember: return remember(call);
        case Action::forget: return call.arguments.empty() ? forget_all_facts(mind) : forget_fact(mind, call.text(0));
        case Action::next: mind.change(&Ledger::next_talk) = appoint(call, Appointing::next_talk, 0, 0); return;
        case Action::expect:
            mind.change(&Visit::expected) = appoint(call, Appointing::expectation, 0, turn.now + patience_for_reply);
            return;
        case Action::after: return set_timer(call);
        case Action::cancel: return cancel(call);
        case Action::header: return set_header(call);
    }
}

}  // namespace kibun
