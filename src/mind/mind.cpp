#include "mind/mind.h"

#include <algorithm>

#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "dictionary/builtins.h"
#include "mind/firings.h"
#include "mind/inner_life.h"
#include "mind/mood.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::optional<Value> fit_to(const Variable& variable, const Value& value) {
    if (variable.loose) return value;
    std::optional<Value> fitted = convert_like(variable.initial, value);
    if (fitted && variable.range) fitted = std::clamp(fitted->number(), variable.range->first, variable.range->second);
    return fitted;
}

/// A clock that is put back over midnight comes to a day that was counted. One that was far out is just wrong.
bool is_new_day(Day today, Day last) {
    return today > last || today < last - 2;
}

}  // namespace

Mind::Mind(const Dictionary& source, const Parameters& settings, const Analyser& ears, State saved, Visit& visit,
           Random& dice, Tracer& listener)
    : dictionary(source),
      parameters(settings),
      analyser(ears),
      random(dice),
      tracer(listener),
      topics_(source.words, saved),
      deck_(source, saved),
      visit_(visit) {
    bind_seen_talks(saved);
    state_ = std::move(static_cast<Ledger&>(saved));
    carry_firings_over(dictionary, state_.firings);
    bind_variables();
}

void Mind::bind_variables() {
    for (Id id = 0; id < dictionary.variables.size(); ++id) {
        // A saved value that no longer fits its declaration stays in the save until the variable is changed.
        const Variable& variable = dictionary.variables[id];
        const ByName<Value>& kept = variable.life == Variable::Life::scratch ? visit_.scratch : state_.variables;
        const auto value = kept.find(dictionary.variable_names.folded(id));
        variables_.push_back(value == kept.end() || variable.life == Variable::Life::constant
                                 ? variable.initial
                                 : fit_to(variable, value->second).value_or(variable.initial));
    }
}

void Mind::bind_seen_talks(const State& saved) {
    std::vector<std::uint32_t> seen = saved.seen_talks;
    // A save from before they were counted knows at least those of its round.
    if (const auto round = saved.used.find(block_name::talk); round != saved.used.end())
        seen.insert(seen.end(), round->second.begin(), round->second.end());
    std::sort(seen.begin(), seen.end());
    seen_.resize(dictionary.variants.size());
    for (const Id variant : dictionary.block_variants[dictionary.talk]) {
        seen_[variant] = std::binary_search(seen.begin(), seen.end(), short_fingerprint(dictionary.variants[variant]));
        talks_seen_ += seen_[variant] ? 1U : 0U;
    }
}

State Mind::snapshot() const {
    State state{state_};
    topics_.store(state);
    deck_.store(state);
    for (const Id variant : dictionary.block_variants[dictionary.talk]) {
        if (seen_[variant]) state.seen_talks.push_back(short_fingerprint(dictionary.variants[variant]));
    }
    // Talks that the dictionary lacks are kept too, since a passing typo can cost a whole file.
    std::sort(state.seen_talks.begin(), state.seen_talks.end());
    state.seen_talks.erase(std::unique(state.seen_talks.begin(), state.seen_talks.end()), state.seen_talks.end());
    return state;
}

Turn Mind::begin_turn(Time now) {
    undo_.clear();
    kept_.clear();
    changes_.clear();
    return {now, random.next(), level()};
}

void Mind::roll_back() {
    for (; !undo_.empty(); undo_.pop_back()) undo_.back()();
    kept_.clear();
    changes_.clear();
}

void Mind::note_change(Named changed) {
    if (!dictionary.behaviours.empty() && std::find(changes_.begin(), changes_.end(), changed) == changes_.end())
        changes_.push_back(changed);
}

int Mind::mood() const {
    return clamp_mood(state_.mood, parameters);
}

int Mind::level() const {
    return level_of(mood(), parameters);
}

std::string Mind::username() const {
    if (state_.username) return *state_.username;
    if (dictionary.default_username) return *dictionary.default_username;
    return visit_.nickname.empty() ? std::string(Bilingual{"ユーザーさん", "friend"}.in(parameters.language))
                                   : visit_.nickname;
}

int Mind::day_count(Time now) const {
    return state_.days + (state_.days == 0 || is_new_day(day_of(now), state_.last_day) ? 1 : 0);
}

bool Mind::is_enabled(Id id, bool by_default) const {
    const auto toggle = state_.toggles.find(dictionary.ids.folded(id));
    return toggle == state_.toggles.end() ? by_default : toggle->second;
}

void Mind::set_variable(Id id, const Value& value, Location where) {
    const Variable& variable = dictionary.variables[id];
    std::optional<Value> fitted = fit_to(variable, value);
    if (!fitted)
        throw Mistake(variable.initial.has_items() ? problem::wrong_kind : problem::not_a_number, where,
                      shorten(to_text(value), 20));
    tracer.assigned(dictionary.variable_names[id], *fitted);
    const std::string name(dictionary.variable_names.folded(id));
    const bool same = *fitted == variables_[id];
    // A value beyond a range that is only half typed reads as its end. Pushing at that end must not lose it.
    if (same && variable.range && state_.variables.contains(name)) return;
    if (!same && (variable.loose || !are_equal(*fitted, variables_[id]))) note_change({Operation::variable, id});
    if (!same) {
        undo_.emplace_back([this, id, before = std::exchange(variables_[id], *fitted)] { variables_[id] = before; });
    }
    if (variable.life == Variable::Life::scratch) return change_entry(&Visit::scratch, name, std::move(fitted));
    change_entry(&Ledger::variables, name, std::move(fitted));
}

void Mind::set_username(const std::string& name) {
    tracer.assigned("username", name);
    if (name != username()) note_change(named(Operation::builtin, Builtin::username));
    if (state_.username != name) change(&Ledger::username) = name;
}

void Mind::set_mood(std::int64_t new_mood) {
    const int old_mood = mood();
    const int old_level = level();
    if (clamp_mood(new_mood, parameters) == old_mood) return;
    change(&Ledger::mood) = clamp_mood(new_mood, parameters);
    note_change(named(Operation::builtin, Builtin::senti));
    if (level() != old_level) note_change(named(Operation::builtin, Builtin::emotion));
}

void Mind::set_day_count(int days, Time now) {
    if (state_.days == 0 || is_new_day(day_of(now), state_.last_day)) change(&Ledger::last_day) = day_of(now);
    if (state_.days == days) return;
    change(&Ledger::days) = days;
    note_change(named(Operation::builtin, Builtin::day_count));
}

void Mind::set_talk_seconds(int seconds) {
    if (seconds == talk_seconds()) return;
    change(&Visit::talk_seconds) = seconds;
    note_change(named(Operation::builtin, Builtin::talk_interval));
}

void Mind::set_enabled(Id id, bool on) {
    tracer.toggled(id, on);
    change_entry(&Ledger::toggles, std::string(dictionary.ids.folded(id)), on);
}

TopicMemory& Mind::change_topics() {
    unsaved_ = true;
    undo_.emplace_back([this, before = topics_] { topics_ = before; });
    return topics_;
}

void Mind::note_talk(Id variant) {
    std::vector<std::uint32_t>& recent = state_.recent_talks;
    while (recent.size() >= remembered_talks) recent.erase(recent.begin());
    recent.push_back(short_fingerprint(dictionary.variants[variant]));
    unsaved_ = true;
    if (seen_[variant]) return;
    seen_[variant] = true;
    ++talks_seen_;
    undo_.emplace_back([this, variant] {
        seen_[variant] = false;
        --talks_seen_;
    });
}

void Mind::add_message(bool heard, std::string text) {
    std::deque<Message>& messages = state_.messages;
    messages.push_back({heard, std::move(text)});
    undo_.emplace_back([&messages] { messages.pop_back(); });
    if (messages.size() > limits::messages) {
        undo_.emplace_back([&messages, oldest = std::move(messages.front())] { messages.push_front(oldest); });
        messages.pop_front();
    }
    ++messages_added_;
    unsaved_ = true;
}

void Mind::set_utc_offset(Time offset) {
    const Time seconds = offset - std::exchange(state_.utc_offset, offset).value_or(offset);
    if (seconds == 0) return;
    for (auto& [name, firing] : state_.firings) firing.time += seconds;
    for (Appointment& timer : state_.timers) timer.due += seconds;
    if (state_.inner_life && state_.inner_life->last_seen != 0) state_.inner_life->last_seen += seconds;
    if (visit_.expected) visit_.expected->due += seconds;
}

void Mind::finish_reply(const Turn& turn, std::int64_t heard_value, bool spoke) {
    const int before = mood();
    const std::int64_t words = heard_value + (spoke ? turn.spoken.value : 0);
    const int adjustment = spoke ? adjustment_of(turn.opening_level, parameters) : 0;
    move_mood(*this, before + words + adjustment);
    tracer.mood_moved(before, words, adjustment, mood());

    if (spoke && !turn.spoken.topics.empty()) change_topics().record(turn.spoken.topics);
    set_day_count(day_count(turn.now), turn.now);
    ++change(&Ledger::replies);
    if (spoke) spend_on_reply(*this);
}

}  // namespace kibun
