// A State bound to a Dictionary: what every decision reads, and the only thing that decisions change.
//
// Nothing in it can be written but through its own functions. So it knows when there is something to save, which
// behaviours are due, and how to take a refused request back: each change leaves a note of what stood before.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/parameters.h"
#include "dictionary/dictionary.h"
#include "hearing/analyser.h"
#include "mind/deck.h"
#include "mind/topics.h"
#include "mind/tracer.h"
#include "mind/turn.h"
#include "mind/visit.h"

namespace kibun {

class Mind {
public:
    Mind(const Dictionary& source, const Parameters& settings, const Analyser& ears, State saved, Visit& visit,
         Random& dice, Tracer& listener);

    const Dictionary& dictionary;
    const Parameters& parameters;
    const Analyser& analyser;
    Random& random;
    Tracer& tracer;

    [[nodiscard]] const Ledger& state() const { return state_; }
    [[nodiscard]] const Visit& visit() const { return visit_; }
    [[nodiscard]] const TopicMemory& topics() const { return topics_; }
    /// All that a save holds.
    [[nodiscard]] State snapshot() const;

    [[nodiscard]] int mood() const;
    [[nodiscard]] int level() const;
    [[nodiscard]] std::string username() const;
    /// On how many different days the ghost has spoken, counting today.
    [[nodiscard]] int day_count(Time now) const;
    [[nodiscard]] int talk_seconds() const { return visit_.talk_seconds.value_or(parameters.talk_seconds()); }
    [[nodiscard]] const Value& variable(Id id) const { return variables_[id]; }
    [[nodiscard]] bool is_enabled(Id id, bool by_default) const;
    /// Of the talks that the dictionary has now.
    [[nodiscard]] std::size_t talks_seen() const { return talks_seen_; }
    /// Grows whenever the recent messages change.
    [[nodiscard]] std::uint64_t messages_added() const { return messages_added_; }

    /// What came before can no longer be taken back.
    [[nodiscard]] Turn begin_turn(Time now);
    /// Takes back every change since then. The draws stand, so that the next request does not meet the same variant.
    void roll_back();
    /// Whether anything that is saved has changed since the last call.
    bool take_unsaved() { return std::exchange(unsaved_, false); }
    /// The variables and built-ins that have taken a new value since the last call.
    std::vector<Named> take_changes() { return std::exchange(changes_, {}); }

    /// A part of the ledger or of the visit, to write to at once.
    template <typename T, typename Owner>
    T& change(T Owner::*part) {
        T& place = owner<Owner>().*part;
        unsaved_ |= std::is_same_v<Owner, Ledger>;
        if (std::find(kept_.begin(), kept_.end(), &place) != kept_.end()) return place;
        kept_.push_back(&place);
        undo_.emplace_back([&place, before = place]() mutable { place = std::move(before); });
        return place;
    }

    /// The same, never to be taken back: for what the baseware tells, and for using up something that is due, which
    /// would otherwise be due, and refused, for ever.
    template <typename T, typename Owner>
    T& change_for_good(T Owner::*part) {
        unsaved_ |= std::is_same_v<Owner, Ledger>;
        return owner<Owner>().*part;
    }

    /// Sets or removes one entry of a map there, without the cost of keeping the whole.
    template <typename Map, typename Owner>
    void change_entry(Map Owner::*part, const typename Map::key_type& key,
                      std::optional<typename Map::mapped_type> value) {
        Map& map = owner<Owner>().*part;
        const auto put = [&map, key](std::optional<typename Map::mapped_type> item) {
            item ? void(map.insert_or_assign(key, std::move(*item))) : void(map.erase(key));
        };
        const auto found = map.find(key);
        auto before = found == map.end() ? std::nullopt : std::optional(found->second);
        if (before == value) return;
        unsaved_ |= std::is_same_v<Owner, Ledger>;
        undo_.emplace_back([put, before = std::move(before)] { put(before); });
        put(std::move(value));
    }

    /// Converts and clamps as declared. Throws Mistake if the value is not of the variable's kind.
    void set_variable(Id id, const Value& value, Location where);
    void set_username(const std::string& name);
    void set_mood(std::int64_t mood);
    void set_day_count(int days, Time now);
    void set_talk_seconds(int seconds);
    void set_enabled(Id id, bool on);
    TopicMemory& change_topics();
    Deck& deck() { return deck_; }
    void note_talk(Id variant);
    void add_message(bool heard, std::string text);
    /// When it changes, the clock has jumped and no time has passed, so every time that is kept moves with it.
    void set_utc_offset(Time offset);

    /// Ends a reply: moves the mood once, by these words and its own, and remembers the topics and the day.
    void finish_reply(const Turn& turn, std::int64_t heard_value, bool spoke);

private:
    template <typename Owner>
    Owner& owner() {
        if constexpr (std::is_same_v<Owner, Ledger>) {
            return state_;
        } else {
            return visit_;
        }
    }
    void note_change(Named changed);
    void bind_variables();
    void bind_seen_talks(const State& saved);

    TopicMemory topics_;
    Deck deck_;
    Ledger state_;
    Visit& visit_;
    std::vector<Value> variables_;
    std::vector<bool> seen_;  ///< By variant.
    std::size_t talks_seen_ = 0;
    std::uint64_t messages_added_ = 0;

    bool unsaved_ = false;
    std::vector<Named> changes_;
    std::vector<std::function<void()>> undo_;
    std::vector<const void*> kept_;
};

}  // namespace kibun
