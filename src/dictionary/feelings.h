// The quantities of a ghost's inner life, and the stimuli that move them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

/// The first nine are the feelings, and the last three the character that experience shapes.
enum class Gauge : std::uint8_t {
    fear,
    desire,
    surprise,
    curiosity,
    urgency,
    anger,
    sadness,
    joy,
    disgust,
    valence,
    arousal,
    energy,
    fatigue,
    fear_weight,
    safe_preference,
    energy_caution,
};
inline constexpr std::size_t feeling_count = 9;
inline constexpr std::size_t gauge_count = 16;

inline constexpr std::array<Bilingual, gauge_count> gauge_names{{
    {"恐怖", "fear"},
    {"欲求", "desire"},
    {"驚き", "surprise"},
    {"好奇心", "curiosity"},
    {"焦り", "urgency"},
    {"怒り", "anger"},
    {"悲しみ", "sadness"},
    {"喜び", "joy"},
    {"嫌悪", "disgust"},
    {"快さ", "valence"},
    {"覚醒", "arousal"},
    {"元気", "energy"},
    {"疲労", "fatigue"},
    {"恐怖感度", "fear_weight"},
    {"安全志向", "safe_preference"},
    {"慎重さ", "energy_caution"},
}};

/// Takes a folded name in either language.
std::optional<Gauge> gauge_named(std::string_view folded);

constexpr bool is_feeling(Gauge gauge) {
    return static_cast<std::size_t>(gauge) < feeling_count;
}

/// A number for each gauge.
struct Gauges {
    std::array<double, gauge_count> values{};

    double& operator[](Gauge gauge) { return values[static_cast<std::size_t>(gauge)]; }
    double operator[](Gauge gauge) const { return values[static_cast<std::size_t>(gauge)]; }
    bool operator==(const Gauges&) const = default;
};

/// Something that happens to a ghost: what it adds to each gauge.
struct Stimulus {
    std::string name;
    Gauges change;
};

/// The stimuli that every ghost has, at these positions. An author may retune them.
enum class StandardStimulus : std::uint8_t {
    pain,
    tiring,
    success,
    blocked,
    rotten,
    danger,
    safety,
    novelty,
    threat,
    goal,
    rest
};
std::vector<Stimulus> standard_stimuli();

}  // namespace kibun
