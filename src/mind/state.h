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

struct State {
    int mood = 0;
    std::optional<std::string> username;
    /// Those that were ever assigned, whether or not the dictionary still declares them.
    ByName<Value> variables;

    std::vector<NamedTopic> topics;     ///< Oldest first.
    std::size_t previous_sentence = 0;  ///< How many of the newest topics it holds.

    /// By block: the low halves of the fingerprints of the variants used in this round, oldest first.
    ByName<std::vector<std::uint32_t>> used;
    std::vector<std::uint32_t> recent_talks;

    ByName<bool> toggles;
    ByName<Firing> firings;
    std::int64_t replies = 0;
    int days = 0;
    std::int64_t last_day = 0;

    std::deque<Message> messages;
    std::map<std::uint64_t, std::uint32_t> rotations;
    std::deque<Recollection> recollections;

    std::optional<InnerLife> inner_life;
    /// Whether the user has agreed that the voice may send to each address.
    ByName<bool> voice_addresses;

    bool operator==(const State&) const = default;
};

}  // namespace kibun
