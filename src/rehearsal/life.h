// Weeks of a ghost's life with an imaginary user, and the record of them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "ghost/engine.h"

namespace kibun {

enum class Manner { mixed, kind, rough, quiet };

struct LifePlan {
    int days;
    Time start;
    Manner manner;
    /// What the user says. If empty, the ghost's own keys and words.
    std::vector<std::string> lines;
};

/// The ghost's state after one reply.
struct Moment {
    int day;
    int mood;
    int level;
    std::string topic;
    Gauges gauges;
};

struct VariableHistory {
    std::string name;
    std::vector<double> values;  ///< One for each Moment.
};

struct TalkCount {
    std::string place;
    std::string text;
    int count = 0;
};

struct Life {
    std::string ghost_name;
    Parameters parameters;
    int days = 0;
    Time seconds_awake = 0;
    std::vector<Moment> moments;
    /// Of those that hold numbers and moved, the first few in the order of their declarations.
    std::map<Id, VariableHistory> variables;
    std::vector<TalkCount> talks;  ///< Most used first.
    std::map<std::string, int> errors;
};

/// `day_done` hears the number of each day.
Life live(EngineOptions options, const LifePlan& plan, const std::function<void(int)>& day_done);

/// The longest run of replies over which `of` gave one value: its length and that value.
std::pair<std::size_t, std::string> longest_run(const Life& life, const std::function<std::string(const Moment&)>& of);

}  // namespace kibun
