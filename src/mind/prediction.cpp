#include "mind/prediction.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kibun {
namespace {

constexpr int enough_observations = 5;

/// The arrivals within an hour of `hour`, the hour itself counting a little more.
double arrivals_around(const Expectations& expectations, int hour) {
    const auto at = [&](int each) { return expectations.arrival_hours[static_cast<std::size_t>(each + 24) % 24]; };
    return at(hour - 1) + 1.25 * at(hour) + at(hour + 1);
}

/// A plain mean at first, and then one in which old observations fade.
void learn_mean(double& mean, int& count, double observed, int horizon) {
    count = std::min(count + 1, horizon);
    mean += (observed - mean) / count;
}

std::optional<PredictionError> arrival_error(const Expectations& expectations, int hour, double away_hours) {
    const std::optional<int> usual = usual_arrival_hour(expectations);
    if (!usual) return std::nullopt;
    if (away_hours > 2 * expectations.away_hours + 12)
        return PredictionError{"long_absence", std::min(1.0, 1.2 - expectations.away_hours / away_hours)};

    // A user who comes at all hours has no habit to break.
    const double all = std::accumulate(expectations.arrival_hours.begin(), expectations.arrival_hours.end(), 0.0);
    if (arrivals_around(expectations, *usual) < 0.4 * all || arrivals_around(expectations, hour) > 0.08 * all)
        return std::nullopt;
    // The day turns at four in the morning, so that one o'clock is late and not early.
    const int lateness = (hour + 20) % 24 - (*usual + 20) % 24;
    return PredictionError{lateness < 0 ? "early" : "late", std::min(1.0, 0.4 + std::abs(lateness) / 10.0)};
}

}  // namespace

std::optional<int> usual_arrival_hour(const Expectations& expectations) {
    if (expectations.arrivals < enough_observations) return std::nullopt;
    int usual = 0;
    for (int hour = 1; hour < 24; ++hour) {
        if (arrivals_around(expectations, hour) > arrivals_around(expectations, usual)) usual = hour;
    }
    return usual;
}

std::optional<PredictionError> observe_arrival(Expectations& expectations, Time now, double away_hours) {
    const int hour = date_of(now).hour;
    const std::optional<PredictionError> error = arrival_error(expectations, hour, away_hours);
    for (double& weight : expectations.arrival_hours) weight *= 0.95;
    expectations.arrival_hours[static_cast<std::size_t>(hour)] += 1;
    learn_mean(expectations.away_hours, expectations.arrivals, away_hours, 10);
    return error;
}

std::optional<PredictionError> observe_treatment(Expectations& expectations, double worth) {
    const double expected = expectations.treatment;
    const bool opposite =
        expectations.treatments >= enough_observations && expected * worth < 0 && std::abs(expected) >= 1.5;
    learn_mean(expectations.treatment, expectations.treatments, worth, 8);
    if (!opposite || std::abs(worth) < 3) return std::nullopt;
    return PredictionError{worth > 0 ? "kind" : "rough", std::min(1.0, std::abs(worth - expected) / 10)};
}

}  // namespace kibun
