#include "mind/mind.h"

#include <algorithm>

#include "base/problems/expressions.h"
#include "mind/inner_life.h"
#include "mind/mood.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::optional<Value> fit_to(const Variable& variable, const Value& value) {
    if (variable.loose) return value;
    std::optional<Value> fitted = convert_like(variable.initial, value);
    if (fitted && variable.range)
        fitted = std::clamp(std::get<double>(*fitted), variable.range->first, variable.range->second);
    return fitted;
}

void note_change(Turn& turn, Op changed) {
    turn.state_changed = true;
    if (std::find(turn.changes.begin(), turn.changes.end(), changed) == turn.changes.end())
        turn.changes.push_back(changed);
}

void note_change(Turn& turn, Builtin changed) {
    note_change(turn, Op{Code::builtin, static_cast<Id>(changed)});
}

}  // namespace

Mind::Mind(const Dictionary& source, const Parameters& settings, State saved, Surroundings& around, Random& dice,
           Tracer& listener)
    : dictionary(source),
      parameters(settings),
      state(std::move(saved)),
      topics(source.words, state),
      deck(source, state),
      surroundings(around),
      random(dice),
      tracer(listener) {
    state.mood = clamp_mood(state.mood, parameters);
    for (Id id = 0; id < dictionary.variables.size(); ++id) {
        // A saved value that no longer fits its declaration stays in the save until the variable is assigned.
        const Variable& variable = dictionary.variables[id];
        const auto value = state.variables.find(dictionary.variable_names.folded(id));
        variables_.push_back(value == state.variables.end()
                                 ? variable.initial
                                 : fit_to(variable, value->second).value_or(variable.initial));
    }
}

const State& Mind::snapshot() {
    topics.store(state);
    deck.store(state);
    return state;
}

Turn Mind::begin_turn(Time now) {
    Turn turn;
    turn.now = now;
    turn.salt = random.next();
    turn.opening_level = level();
    return turn;
}

int Mind::level() const {
    return level_of(state.mood, parameters);
}

std::string Mind::username() const {
    if (state.username) return *state.username;
    if (dictionary.default_username) return *dictionary.default_username;
    return surroundings.nickname.empty() ? std::string(Bilingual{"ユーザーさん", "friend"}.in(parameters.language))
                                         : surroundings.nickname;
}

int Mind::day_count(Time now) const {
    return state.days + (state.days == 0 || now / seconds_per_day != state.last_day ? 1 : 0);
}

bool Mind::is_enabled(Id id, bool by_default) const {
    const auto toggle = state.toggles.find(dictionary.ids.folded(id));
    return toggle == state.toggles.end() ? by_default : toggle->second;
}

void Mind::set_variable(Id id, const Value& value, Turn& turn, Location where) {
    std::optional<Value> fitted = fit_to(dictionary.variables[id], value);
    if (!fitted) throw Mistake(problem::not_a_number, where, shorten(to_text(value), 20));
    tracer.assigned(dictionary.variable_names[id], *fitted);
    if (*fitted != variables_[id]) note_change(turn, Op{Code::variable, id});
    variables_[id] = *fitted;
    const auto [saved, added] = state.variables.try_emplace(std::string(dictionary.variable_names.folded(id)));
    turn.state_changed |= added || saved->second != *fitted;
    saved->second = std::move(*fitted);
}

void Mind::set_username(const std::string& name, Turn& turn) {
    tracer.assigned("username", name);
    if (name != username()) note_change(turn, Builtin::username);
    turn.state_changed |= state.username != name;
    state.username = name;
}

void Mind::set_mood(std::int64_t mood, Turn& turn) {
    const int old_mood = state.mood;
    const int old_level = level();
    state.mood = clamp_mood(mood, parameters);
    if (state.mood == old_mood) return;
    note_change(turn, Builtin::senti);
    if (level() != old_level) note_change(turn, Builtin::emotion);
    follow_mood(*this, state.mood - old_mood);
}

void Mind::set_day_count(int days, Turn& turn) {
    if (std::exchange(state.days, days) != days) note_change(turn, Builtin::day_count);
    state.last_day = turn.now / seconds_per_day;
    turn.state_changed = true;
}

void Mind::set_enabled(Id id, bool on, Turn& turn) {
    tracer.toggled(id, on);
    const auto [toggle, added] = state.toggles.try_emplace(std::string(dictionary.ids.folded(id)), on);
    turn.state_changed |= added || toggle->second != on;
    toggle->second = on;
}

void Mind::add_message(bool heard, std::string text, Turn& turn) {
    state.messages.push_back({heard, std::move(text)});
    if (state.messages.size() > limits::messages) state.messages.pop_front();
    turn.keys.reset();
    turn.state_changed = true;
}

KeyScan& Mind::keys(Turn& turn) const {
    if (turn.keys) return *turn.keys;
    KeyScan& scan = turn.keys.emplace(dictionary);
    int depth = parameters.scan_depth;
    for (auto message = state.messages.rbegin(); message != state.messages.rend() && depth-- > 0; ++message)
        scan.add(message->text, true);
    return scan;
}

void Mind::finish_reply(Turn& turn, bool spoke) {
    const int before = state.mood;
    const std::int64_t words = turn.heard_value + (spoke ? turn.spoken_value : 0);
    const int adjustment = spoke ? adjustment_of(turn.opening_level, parameters) : 0;
    set_mood(before + words + adjustment, turn);
    tracer.mood_moved(before, words, adjustment, state.mood);

    if (spoke) topics.record(turn.used_topics);
    set_day_count(day_count(turn.now), turn);
    ++state.replies;
    turn.state_changed = true;
    if (spoke) spend_on_reply(*this);
}

}  // namespace kibun
