// All that is saved. It refers to the dictionary only by folded name and by fingerprint, so it survives any edit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dictionary/feelings.h"
#include "dictionary/value.h"
#include "text/calendar.h"

namespace kibun {

template <typename T>
using ByName = std::map<std::string, T, std::less<>>;

struct NamedTopic {
    std::string title;
    std::string genre;

    bool operator==(const NamedTopic&) const = default;
};

/// When an entry last fired.
struct Firing {
    std::int64_t reply = 0;
    Time time = 0;

    bool operator==(const Firing&) const = default;
};

struct Message {
    bool heard = false;
    std::string text;

    bool operator==(const Message&) const = default;
};

/// A filled ELIZA memory template, with the worth of its own words.
struct Recollection {
    std::string text;
    int value = 0;
    Time time = 0;  ///< When it was queued; 0 if that is not known.

    bool operator==(const Recollection&) const = default;
};

struct Episode {
    Time time = 0;
    std::string kind;
    std::string note;
    double strength = 0;
    double valence = 0;

    bool operator==(const Episode&) const = default;
};

/// What the ghost has come to expect of its user.
struct Expectations {
    int arrivals = 0;
    std::array<double, 24> arrival_hours{};
    double away_hours = 0;
    int treatments = 0;
    double treatment = 0;

    bool operator==(const Expectations&) const = default;
};

struct InnerLife {
    Gauges gauges;
    Expectations expectations;
    std::vector<Episode> episodes;
    double usual_energy = 0.5;  ///< After its efforts.
    bool resting = false;
    Time last_seen = 0;
    Time last_report = 0;

    bool operator==(const InnerLife&) const = default;
};

/// A block that is to run later, with its arguments.
struct Appointment {
    std::string block;  ///< Folded.
    std::vector<Value> arguments{};
    Time due = 0;

    bool operator==(const Appointment&) const = default;
};

struct Fact {
    std::string key;  ///< As it was written.
    Value value;
    Day told = 0;
    std::optional<Day> planned{};
    std::int64_t order = 0;  ///< A later fact has a higher one.

    bool operator==(const Fact&) const = default;
};

/// The part of a State that a running Mind holds just as it is saved.
struct Ledger {
    /// It may lie beyond MAX_SENTI, if that has been lowered.
    int mood = 0;
    std::optional<std::string> username;
    /// Those that were ever assigned, whether or not the dictionary still declares them.
    ByName<Value> variables;
    ByName<Fact> facts;

    /// The low halves of their fingerprints.
    std::vector<std::uint32_t> recent_talks;
    std::vector<std::uint32_t> seen_talks;
    std::optional<Appointment> next_talk;
    std::vector<Appointment> timers;  ///< Soonest first.

    ByName<bool> toggles;
    ByName<Firing> firings;
    std::int64_t replies = 0;
    int days = 0;
    Day last_day = 0;
    /// How far the machine's clock was ahead of UTC.
    std::optional<Time> utc_offset;

    std::deque<Message> messages;
    std::map<std::uint64_t, std::uint32_t> rotations;
    std::deque<Recollection> recollections;
    std::optional<InnerLife> inner_life;

    bool operator==(const Ledger&) const = default;
};

/// The rest is held by the Mind's TopicMemory and Deck, by number.
struct State : Ledger {
    std::vector<NamedTopic> topics{};   ///< Oldest first.
    std::size_t previous_sentence = 0;  ///< How many of the newest topics it holds.
    /// By block: the low halves of the fingerprints of the variants used in this round, oldest first.
    ByName<std::vector<std::uint32_t>> used{};

    bool operator==(const State&) const = default;
};

}  // namespace kibun
