// What lasts for one request: what it brought, and what answering it has used and changed so far.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "mind/key_scan.h"
#include "mind/topics.h"

namespace kibun {

/// A limit was reached. Unlike a Mistake, it ends the whole reply.
class Refusal : public std::exception {
public:
    // NOLINTNEXTLINE(bugprone-throw-keyword-missing): the cause is kept, not thrown.
    explicit Refusal(const Mistake& cause) : mistake(cause) {}
    [[nodiscard]] const char* what() const noexcept override { return mistake.what(); }

    Mistake mistake;
};

struct Turn {
    Time now = 0;
    /// Whatever is random in a gate derives from this, so a gate gives one answer however often it is asked.
    std::uint64_t salt = 0;
    /// Blocks called from speech so far. Each call rolls the gates' dice afresh.
    std::uint64_t calls = 0;
    int opening_level = 0;

    std::span<const std::string_view> references;
    std::string input;
    std::string reply;
    std::string part;
    /// The user is touching the ghost, or talking to it.
    bool by_user = false;
    /// The ghost that spoke or is spoken to.
    std::string partner;
    bool addresses_partner = false;
    /// Speech fills this in, since lore may have slots.
    std::function<std::string()> lore;
    bool waking_lore = false;

    std::vector<std::pair<Id, Value>> aliases;
    std::vector<std::string> saori_values;
    std::vector<Id> used_words;
    std::vector<Topic> used_topics;
    std::vector<FoundWord> heard_words;
    std::int64_t heard_value = 0;
    std::int64_t spoken_value = 0;
    std::optional<KeyScan> keys;

    /// The variables and built-ins that took a new value, for the behaviours that watch them.
    std::vector<Op> changes;
    bool state_changed = false;
    std::optional<int> new_talk_seconds;

    std::vector<Mistake> mistakes;
    std::size_t work = 0;

    [[nodiscard]] std::uint64_t gate_salt() const { return salt + (calls << 44); }
    void report(const Mistake& mistake);
    /// Throws Refusal once the request has done too much.
    void spend(std::size_t amount, Location where) {
        if ((work += amount) > limits::work) refuse_work(where);
    }

private:
    [[noreturn]] static void refuse_work(Location where);
};

}  // namespace kibun
