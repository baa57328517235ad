// Dictionaries refer to their own parts by position, which keeps them compact and free of pointers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kibun {

using Id = std::uint32_t;
inline constexpr Id no_id = 0xFFFFFFFF;

/// The limit on dictionary size keeps every position within 32 bits.
constexpr Id to_id(std::size_t position) {
    return static_cast<Id>(position);
}

}  // namespace kibun
