// The properties that a regex can name in `\p{…}`: every general category, and seven scripts.
#pragma once

#include <cstdint>
#include <string_view>

namespace kibun {

/// A set of them, a bit for each, in the low 40 bits.
using UnicodeProperties = std::uint64_t;

UnicodeProperties properties_of(char32_t c);

/// Takes `L`, `Lu`, `Letter`, `gc=Lu`, `Script=Han` or `sc=Hani`. Empty if the name is none of these.
UnicodeProperties properties_named(std::string_view name);

}  // namespace kibun
