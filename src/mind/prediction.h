// What the ghost expects of its user, and the errors that surprise it.
#pragma once

#include <optional>
#include <string_view>

#include "mind/state.h"

namespace kibun {

struct PredictionError {
    std::string_view kind;  ///< `early`, `late`, `long_absence`, `kind` or `rough`.
    double size;            ///< Up to 1.
};

/// Compares an arrival with the expectations, and then learns from it.
std::optional<PredictionError> observe_arrival(Expectations& expectations, Time now, double away_hours);

/// The same for the worth of something that the user said or did.
std::optional<PredictionError> observe_treatment(Expectations& expectations, double worth);

/// Nothing until the ghost has seen enough arrivals.
std::optional<int> usual_arrival_hour(const Expectations& expectations);

}  // namespace kibun
