#include "dictionary/feelings.h"

#include <initializer_list>
#include <utility>

namespace kibun {

std::optional<Gauge> gauge_named(std::string_view folded) {
    for (std::size_t index = 0; index < gauge_count; ++index) {
        if (folded == gauge_names[index].en || folded == gauge_names[index].ja) return static_cast<Gauge>(index);
    }
    return std::nullopt;
}

std::vector<Stimulus> standard_stimuli() {
    std::vector<Stimulus> stimuli;
    const auto add = [&](std::string_view name, std::initializer_list<std::pair<Gauge, double>> changes) {
        Stimulus& stimulus = stimuli.emplace_back(Stimulus{std::string(name), {}});
        for (const auto& [gauge, change] : changes) stimulus.change[gauge] = change;
    };
    using enum Gauge;
    add("pain", {{fear, 0.4}, {anger, 0.2}, {valence, -0.3}, {arousal, 0.3}, {fear_weight, 0.1}});
    add("tiring", {{energy, -0.15}, {sadness, 0.15}});
    add("success", {{joy, 0.5}, {valence, 0.3}, {fear_weight, -0.05}});
    add("blocked", {{anger, 0.3}, {arousal, 0.2}});
    add("rotten", {{disgust, 0.6}, {valence, -0.4}});
    add("danger", {{fear, 0.15}, {arousal, 0.1}});
    add("safety", {{fear, -0.05}});
    add("novelty", {{surprise, 0.5}, {curiosity, 0.3}, {arousal, 0.2}});
    add("threat", {{fear, 0.3}, {valence, -0.2}, {arousal, 0.3}});
    add("goal", {{desire, 0.5}, {valence, 0.3}});
    add("rest", {{energy, 0.05}, {fatigue, -0.03}});
    return stimuli;
}

}  // namespace kibun
