// Weeks of a ghost's life with an imaginary user, and the record of them.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ghost/engine.h"

namespace kibun {

enum class Manner { mixed, kind, rough, quiet };
/// By Manner.
inline constexpr std::array<std::string_view, 4> manner_names{"mixed", "kind", "rough", "quiet"};
inline constexpr int longest_life = 3660;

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

class ImaginaryUser;

/// Lived a day at a time, so that its caller can show how far it is, or give up.
class Simulation {
public:
    Simulation(EngineOptions options, LifePlan plan);
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    [[nodiscard]] bool is_over() const { return day_ >= plan_.days; }
    /// Gives the number of the day that it lived. Not once it is over.
    int live_day();
    /// Whole once it is over.
    [[nodiscard]] const Life& life() const { return life_; }

private:
    LifePlan plan_;
    Life life_;
    std::unique_ptr<ImaginaryUser> user_;
    int day_ = 0;
};

/// The longest run of replies over which `of` gave one value: its length and that value.
std::pair<std::size_t, std::string> longest_run(const Life& life, const std::function<std::string(const Moment&)>& of);

}  // namespace kibun
