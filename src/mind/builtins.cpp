#include "mind/builtins.h"

#include <algorithm>
#include <cmath>

#include "base/problems/expressions.h"
#include "mind/affect.h"
#include "mind/episodes.h"
#include "mind/inner_life.h"
#include "mind/prediction.h"
#include "text/strings.h"

namespace kibun {
namespace {

template <typename T>
Value number_value(T number) {
    return static_cast<double>(number);
}

Value read_memory(const Mind& mind, const Turn& turn, Builtin builtin) {
    static const Episode none;
    const Episode* recalled = recall_episode(inner_life_of(mind), turn.now, turn.salt);
    const Episode& episode = recalled != nullptr ? *recalled : none;
    if (builtin == Builtin::memory_valence) return episode.valence;
    if (builtin == Builtin::memory_days)
        return number_value(recalled == nullptr ? 0 : turn.now / seconds_per_day - episode.time / seconds_per_day);
    return builtin == Builtin::memory ? episode.note : episode.kind;
}

}  // namespace

double need_number(const Value& value, Location where) {
    if (const std::optional<double> number = to_number(value)) return *number;
    throw Mistake(problem::not_a_number, where, shorten(to_text(value), 20));
}

Value read_builtin(Mind& mind, Turn& turn, Builtin builtin) {
    using enum Builtin;
    switch (builtin) {
        case emotion: return number_value(mind.level());
        case senti: return number_value(mind.state.mood);
        case username: return mind.username();
        case year: return number_value(date_of(turn.now).year);
        case month: return number_value(date_of(turn.now).month);
        case day: return number_value(date_of(turn.now).day);
        case hour: return number_value(date_of(turn.now).hour);
        case minute: return number_value(date_of(turn.now).minute);
        case second: return number_value(date_of(turn.now).second);
        case dayofweek: return number_value(date_of(turn.now).day_of_week);
        case input: return turn.input;
        case reply: return turn.reply;
        case lore: return turn.lore ? turn.lore() : std::string();
        case selfname: return mind.dictionary.cast.name_of(main_scope);
        case keroname: return mind.dictionary.cast.name_of(partner_scope);
        case day_count: return number_value(mind.day_count(turn.now));
        case topic: return mind.topics.current();
        case bored: return mind.topics.boring_title() != no_id;
        case talk_interval: return turn.new_talk_seconds.value_or(mind.parameters.talk_seconds()) / 60.0;
        case part: return turn.part;
        case partner: return turn.partner;
        case feeling: return std::string(strongest_feeling(inner_life_of(mind).gauges));
        case memory:
        case memory_kind:
        case memory_valence:
        case memory_days: return read_memory(mind, turn, builtin);
        case heard_value: return number_value(turn.heard_value);
        case unexpected: return mind.surroundings.unexpected;
        case usual_hour: return number_value(usual_arrival_hour(inner_life_of(mind).expectations).value_or(-1));
        case away_hours: return std::floor(mind.surroundings.away_hours);
    }
    return {};
}

void write_builtin(Mind& mind, Turn& turn, Builtin builtin, const Value& value, Location where) {
    if (builtin == Builtin::username) {
        mind.set_username(to_text(value), turn);
        return;
    }
    if (builtin == Builtin::topic) {
        const std::string title = to_text(value);
        if (!mind.topics.start_over(title)) throw Mistake(problem::unknown_title, where, shorten(title, 20));
        mind.tracer.assigned("topic", title);
        turn.state_changed = true;
        return;
    }
    const double number = std::clamp(need_number(value, where), -1e6, 1e6);
    if (builtin == Builtin::day_count) {
        mind.set_day_count(std::max(static_cast<int>(number), 1), turn);
        mind.tracer.assigned("day_count", number_value(mind.state.days));
        return;
    }
    if (builtin == Builtin::senti) {
        mind.set_mood(std::llround(number), turn);
        mind.tracer.assigned("senti", number_value(mind.state.mood));
        return;
    }
    const auto seconds = static_cast<int>(std::lround(std::max(number, 0.0) * 60));
    if (seconds != turn.new_talk_seconds.value_or(mind.parameters.talk_seconds()))
        turn.changes.push_back({Code::builtin, static_cast<Id>(builtin)});
    turn.new_talk_seconds = seconds;
    mind.tracer.assigned("talk_interval", number);
}

}  // namespace kibun
