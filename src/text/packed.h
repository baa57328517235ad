// A number that may lie at any address, so that a struct of them and of single bytes has no padding.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "text/id.h"

namespace kibun {

template <typename Number>
class Packed {
public:
    constexpr Packed() = default;
    constexpr explicit Packed(Number number) : bytes_(std::bit_cast<Bytes>(number)) {}
    constexpr Packed& operator=(Number number) {
        bytes_ = std::bit_cast<Bytes>(number);
        return *this;
    }

    constexpr operator Number() const { return std::bit_cast<Number>(bytes_); }

private:
    using Bytes = std::array<std::byte, sizeof(Number)>;

    Bytes bytes_{};
};

using PackedId = Packed<Id>;

}  // namespace kibun
