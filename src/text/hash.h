// FNV-1a. Saves hold these hashes, so they must never change.
#pragma once

#include <cstdint>
#include <string_view>

namespace kibun {

inline constexpr std::uint64_t empty_hash = 0xCBF29CE484222325;

constexpr std::uint64_t hash_byte(std::uint64_t hash, char byte) {
    return (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
}

constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = empty_hash) {
    for (const char byte : text) hash = hash_byte(hash, byte);
    return hash;
}

/// Spreads a hash over 32 bits, for use as a table position.
constexpr std::uint32_t spread(std::uint64_t hash) {
    return static_cast<std::uint32_t>(((hash ^ hash >> 29) * 0x9E3779B97F4A7C15) >> 32);
}

}  // namespace kibun
