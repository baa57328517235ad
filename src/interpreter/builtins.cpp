#include "interpreter/builtins.h"

#include <algorithm>
#include <cmath>

#include "base/problems/expressions.h"
#include "interpreter/invocation.h"
#include "interpreter/lore.h"
#include "mind/affect.h"
#include "mind/episodes.h"
#include "mind/inner_life.h"
#include "mind/prediction.h"
#include "text/strings.h"

namespace kibun {
namespace {

Value read_episode(const Mind& mind, const Turn& turn, Builtin builtin) {
    static const Episode none;
    const Episode* recalled = recall_episode(inner_life_of(mind), turn.now, turn.salt);
    const Episode& episode = recalled != nullptr ? *recalled : none;
    if (builtin == Builtin::memory_valence) return episode.valence;
    if (builtin == Builtin::memory_days)
        return number_value(recalled == nullptr ? 0 : day_of(turn.now) - day_of(episode.time));
    return builtin == Builtin::memory ? Value::outside(episode.note) : episode.kind;
}

template <typename Texts>
Value outside_list(Context& context, const Texts& texts) {
    std::vector<Value> items;
    items.reserve(texts.size());
    for (const std::string_view text : texts)
        context.turn.spend(8 + items.emplace_back(Value::outside(text)).bytes(), {});
    return Value::list(std::move(items));
}

Value last_said(const Mind& mind) {
    const std::deque<Message>& messages = mind.state().messages;
    const auto own = std::find_if(messages.rbegin(), messages.rend(), [](const Message& each) { return !each.heard; });
    return Value::outside(own == messages.rend() ? "" : own->text);
}

int stroke_count(const Mind& mind, Time now) {
    const TouchRun& run = mind.visit().touches;
    return std::abs(now - run.last) > mind.parameters.stroke_reset_seconds ? 0 : run.count;
}

}  // namespace

Value read_builtin(Context& context, const Call& call, Builtin builtin) {
    using enum Builtin;
    const Mind& mind = context.mind;
    const Turn& turn = context.turn;
    switch (builtin) {
        case emotion: return number_value(mind.level());
        case senti: return number_value(mind.mood());
        case username: return Value::outside(mind.username());
        case year: return number_value(date_of(turn.now).year);
        case month: return number_value(date_of(turn.now).month);
        case day: return number_value(date_of(turn.now).day);
        case hour: return number_value(date_of(turn.now).hour);
        case minute: return number_value(date_of(turn.now).minute);
        case second: return number_value(date_of(turn.now).second);
        case dayofweek: return number_value(date_of(turn.now).day_of_week);
        case today: return number_value(day_of(turn.now));
        case now: return number_value(turn.now);
        case input: return call.input;
        case reply: return context.reply.plain_value();
        case lore: return unfired_lore(context, call);
        case selfname: return mind.dictionary.cast.name_of(main_scope);
        case keroname: return mind.dictionary.cast.name_of(partner_scope);
        case day_count: return number_value(mind.day_count(turn.now));
        case topic: return mind.topics().current();
        case bored: return mind.topics().boring_title() != no_id;
        case talk_interval: return mind.talk_seconds() / 60.0;
        case part: return Value::outside(turn.occasion.part);
        case partner: return Value::outside(turn.occasion.partner);
        case feeling: return std::string(strongest_feeling(inner_life_of(mind).gauges));
        case memory:
        case memory_kind:
        case memory_valence:
        case memory_days: return read_episode(mind, turn, builtin);
        case heard_value: return number_value(turn.heard_value());
        case unexpected: return mind.visit().stirrings.unexpected;
        case usual_hour: return number_value(usual_arrival_hour(inner_life_of(mind).expectations).value_or(-1));
        case away_hours: return std::floor(mind.visit().stirrings.away_hours);
        case last_talk: return context.backstage.last_talk.plain_value();
        case Builtin::last_said: return kibun::last_said(mind);
        case talks_seen: return number_value(mind.talks_seen());
        case talks_total: return number_value(mind.dictionary.block_variants[mind.dictionary.talk].size());
        case Builtin::stroke_count: return number_value(kibun::stroke_count(mind, turn.now));
        case references: return outside_list(context, turn.occasion.references);
        case other_ghosts: return outside_list(context, mind.visit().other_ghosts);
        case sender: return Value::outside(turn.occasion.sender);
    }
    return {};
}

void write_builtin(Context& context, Builtin builtin, const Value& value, Location where) {
    Mind& mind = context.mind;
    if (builtin == Builtin::username) return mind.set_username(to_text(value));
    if (builtin == Builtin::topic) {
        const std::string title = to_text(value);
        if (!mind.change_topics().start_over(title)) throw Mistake(problem::unknown_title, where, shorten(title, 20));
        return mind.tracer.assigned("topic", title);
    }
    const double number = std::clamp(need_number(value, where), -1e6, 1e6);
    if (builtin == Builtin::day_count) {
        mind.set_day_count(std::max(static_cast<int>(number), 1), context.turn.now);
        return mind.tracer.assigned("day_count", number_value(mind.state().days));
    }
    if (builtin == Builtin::senti) {
        move_mood(mind, std::llround(number));
        return mind.tracer.assigned("senti", number_value(mind.mood()));
    }
    mind.set_talk_seconds(static_cast<int>(std::lround(std::max(number, 0.0) * 60)));
    mind.tracer.assigned("talk_interval", number);
}

}  // namespace kibun
