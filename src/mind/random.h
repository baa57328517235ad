// SplitMix64. The standard distributions differ between libraries, and one SEED must say the same things everywhere.
#pragma once

#include <cstddef>
#include <cstdint>

#include "text/id.h"

namespace kibun {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    /// From 0 to `count` - 1.
    Id below(std::size_t count) { return static_cast<Id>((next() >> 32) * count >> 32); }
    /// From 0 up to, but never, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

}  // namespace kibun
