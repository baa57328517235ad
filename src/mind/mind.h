// A State bound to a Dictionary: what every decision reads, and the only thing that decisions change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/parameters.h"
#include "dictionary/dictionary.h"
#include "mind/deck.h"
#include "mind/saori_caller.h"
#include "mind/state.h"
#include "mind/topics.h"
#include "mind/tracer.h"
#include "mind/turn.h"

namespace kibun {

/// What the ghost knows while it runs, and does not save.
struct Surroundings {
    std::string nickname;  ///< The baseware's name for the user.
    std::vector<std::string> other_ghosts;
    SaoriCaller* saori = nullptr;

    /// The latest thing that went against the ghost's expectations, and whether it has yet to remark on it.
    std::string unexpected;
    bool surprised = false;
    bool wants_to_report = false;
    double away_hours = 0;
    int minutes_alone = 0;
    /// Whether the last choice made by score was a risky one.
    std::optional<bool> dared;
};

class Mind {
public:
    Mind(const Dictionary& source, const Parameters& settings, State saved, Surroundings& around, Random& dice,
         Tracer& listener);

    const Dictionary& dictionary;
    const Parameters& parameters;
    /// Its topics and used variants are out of date: `topics` and `deck` hold them until `snapshot`.
    State state;
    TopicMemory topics;
    Deck deck;
    Surroundings& surroundings;
    Random& random;
    Tracer& tracer;

    const State& snapshot();
    [[nodiscard]] Turn begin_turn(Time now);

    [[nodiscard]] int level() const;
    [[nodiscard]] std::string username() const;
    /// On how many different days the ghost has spoken, counting today.
    [[nodiscard]] int day_count(Time now) const;
    [[nodiscard]] const Value& variable(Id id) const { return variables_[id]; }
    [[nodiscard]] bool is_enabled(Id id, bool by_default) const;

    /// Converts and clamps as declared. Throws Mistake if the value is not of the variable's kind.
    void set_variable(Id id, const Value& value, Turn& turn, Location where);
    void set_username(const std::string& name, Turn& turn);
    void set_mood(std::int64_t mood, Turn& turn);
    void set_day_count(int days, Turn& turn);
    void set_enabled(Id id, bool on, Turn& turn);

    void add_message(bool heard, std::string text, Turn& turn);
    /// The keys in the last SCAN_DEPTH messages.
    KeyScan& keys(Turn& turn) const;

    /// Ends a reply: moves the mood once, and remembers the words and the day.
    void finish_reply(Turn& turn, bool spoke);

private:
    std::vector<Value> variables_;
};

}  // namespace kibun
