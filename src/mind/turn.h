// What lasts for one request: what it brought, what has been said in it, and what it has cost.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "dictionary/value.h"
#include "hearing/utterance.h"
#include "mind/topics.h"

namespace kibun {

/// A limit was reached. Unlike a Mistake, it ends the whole request, whose changes are taken back.
class Refusal : public std::exception {
public:
    // NOLINTNEXTLINE(bugprone-throw-keyword-missing): the cause is kept, not thrown.
    explicit Refusal(const Mistake& cause) : mistake(cause) {}
    [[nodiscard]] const char* what() const noexcept override { return mistake.what(); }

    Mistake mistake;
};

/// What the event tells the dictionary.
struct Occasion {
    std::span<const std::string_view> references{};
    std::string_view sender{};
    std::string part{};
    /// The ghost that spoke or is spoken to.
    std::string partner{};
    bool addresses_partner = false;
    /// The user is touching the ghost, or talking to it.
    bool by_user = false;
};

/// The message being answered, and what its words add up to.
struct Heard {
    Utterance utterance;
    std::int64_t value = 0;
    /// `heard_tokens` and `heard_clauses`, once asked for: they are slow to make, and a reply may read them often.
    mutable std::optional<Value> tokens{};
    mutable std::optional<Value> clauses{};
};

/// The table words in the reply so far.
struct Spoken {
    std::vector<Id> words;  ///< Those that filled slots.
    std::vector<Topic> topics;
    std::int64_t value = 0;
};

class Turn {
public:
    Turn(Time time, std::uint64_t dice, int level) : now(time), salt(dice), opening_level(level) {}

    const Time now;
    /// Whatever is random in a gate derives from this, so a gate gives one answer however often it is asked.
    const std::uint64_t salt;
    const int opening_level;
    Occasion occasion;
    Spoken spoken;

    /// Null unless a message is being answered.
    [[nodiscard]] const Heard* heard() const { return heard_ ? &*heard_ : nullptr; }
    [[nodiscard]] std::int64_t heard_value() const { return heard_ ? heard_->value : 0; }
    const Heard& hear(Heard message) { return heard_.emplace(std::move(message)); }

    /// Composes something that is not said now, and gives what its words are worth in place of adding that.
    template <typename Compose>
    std::int64_t aside(Compose compose) {
        const std::int64_t before = std::exchange(spoken.value, 0);
        compose();
        return std::exchange(spoken.value, before);
    }

    void report(const Mistake& mistake);
    [[nodiscard]] const std::vector<Mistake>& mistakes() const { return mistakes_; }
    /// Throws Refusal once the request has done too much.
    void spend(std::size_t amount, Location where) {
        if (amount > limits::work || (work_ += amount) > limits::work) refuse_work(where);
    }

private:
    [[noreturn]] static void refuse_work(Location where);

    std::optional<Heard> heard_;
    std::vector<Mistake> mistakes_;
    std::size_t work_ = 0;
};

}  // namespace kibun
