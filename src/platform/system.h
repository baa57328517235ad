// The clock, the code page, the environment and entropy of the machine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kibun {

/// Seconds since 1970-01-01 00:00 on the local calendar.
std::int64_t local_seconds();

/// Differs from run to run.
std::uint64_t fresh_seed();

/// Empty if it is not set.
std::string environment_variable(const std::string& name);

/// Nothing if the bytes are not valid code page 932.
std::optional<std::string> cp932_to_utf8(std::string_view bytes);
/// A character that code page 932 lacks becomes `?`.
std::string utf8_to_cp932(std::string_view text);

}  // namespace kibun
