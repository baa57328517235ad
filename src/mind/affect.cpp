#include "mind/affect.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace kibun {
namespace {

/// By Gauge, through arousal.
constexpr std::array<double, feeling_count + 2> decay_rates{0.9,  0.95, 0.7, 0.98, 0.95, 0.85,
                                                            0.92, 0.9,  0.8, 0.98, 0.95};

/// Without a ceiling, a bad month would take years to get over.
constexpr double highest_fear_weight = 3;

void add_within(double& gauge, double change, double lowest = 0, double highest = 1) {
    gauge = std::clamp(gauge + change, lowest, highest);
}

}  // namespace

Gauges newborn_gauges() {
    Gauges gauges;
    gauges[Gauge::curiosity] = 0.5;
    gauges[Gauge::energy] = 1;
    gauges[Gauge::fear_weight] = 1;
    return gauges;
}

void spend_energy(Gauges& gauges, double cost) {
    add_within(gauges[Gauge::energy], -cost);
    add_within(gauges[Gauge::fatigue], 0.3 * cost);
}

void feel_body(Gauges& gauges) {
    using enum Gauge;
    const bool drained = gauges[energy] < 0.3;
    const double weariness = gauges[fatigue] > 0.5 ? 0.05 * gauges[fatigue] : 0;
    if (drained) add_within(gauges[urgency], 0.2);
    gauges[valence] -= (drained ? 0.1 : 0) + weariness;
    gauges[arousal] -= (drained ? 0.05 : 0) + weariness;
    settle(gauges);
}

void settle(Gauges& gauges) {
    for (const Gauge axis : {Gauge::valence, Gauge::arousal}) add_within(gauges[axis], 0, -1);
}

void stimulate(Gauges& gauges, const Gauges& change, double scale) {
    for (std::size_t index = 0; index <= static_cast<std::size_t>(Gauge::fatigue); ++index) {
        const auto gauge = static_cast<Gauge>(index);
        const bool axis = gauge == Gauge::valence || gauge == Gauge::arousal;
        add_within(gauges[gauge], change[gauge] * scale, axis ? -2 : 0, axis ? 2 : 1);
    }
}

void decay(Gauges& gauges, int steps) {
    for (std::size_t index = 0; index < decay_rates.size(); ++index) {
        double& gauge = gauges.values[index];
        // Plain multiplication gives the same bits on every platform, which pow does not promise.
        for (int step = 0; step < steps && gauge != 0; ++step)
            gauge = std::abs(gauge) < 1e-4 ? 0 : gauge * decay_rates[index];
    }
}

double appeal_score(const Gauges& gauges, const Appeal& appeal) {
    using enum Gauge;
    double score = 10 * appeal.preference - appeal.effort * (0.5 + gauges[urgency]);
    score += appeal.risky ? -(3 + 5 * gauges[fear]) * gauges[fear_weight] : 2 * gauges[safe_preference];
    if (appeal.effort > 3 && gauges[energy] < 0.5) score -= 5 * (1 - gauges[energy]) * (1 + gauges[energy_caution]);
    if (appeal.disgusting) score -= 8 * (1 + gauges[disgust]);
    return score;
}

void learn_from(Gauges& gauges, const Gauges& change) {
    using enum Gauge;
    add_within(gauges[fear_weight], change[fear_weight], 1, highest_fear_weight);
    add_within(gauges[safe_preference], change[safe_preference]);
    add_within(gauges[energy_caution], change[energy_caution]);
}

void forget_a_little(Gauges& gauges) {
    gauges[Gauge::fear_weight] = std::max(1.0, gauges[Gauge::fear_weight] * 0.95);
    gauges[Gauge::safe_preference] *= 0.98;
}

double activity(const Gauges& gauges) {
    using enum Gauge;
    double sum = 1 - gauges[energy] + gauges[fatigue] + std::abs(gauges[valence]) + std::abs(gauges[arousal]);
    for (std::size_t index = 0; index < feeling_count; ++index) sum += gauges.values[index];
    return sum;
}

std::string_view strongest_feeling(const Gauges& gauges) {
    constexpr double noticeable = 0.2;
    const auto feelings = std::span(gauges.values).first(feeling_count);
    const auto strongest = std::max_element(feelings.begin(), feelings.end());
    return *strongest < noticeable ? std::string_view()
                                   : gauge_names[static_cast<std::size_t>(strongest - feelings.begin())].en;
}

}  // namespace kibun
