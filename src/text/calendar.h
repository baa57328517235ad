// Local time as a count of seconds since 1970-01-01 00:00, and the calendar fields in it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kibun {

using Time = std::int64_t;
inline constexpr Time seconds_per_minute = 60;
inline constexpr Time seconds_per_hour = 3600;
inline constexpr Time seconds_per_day = 86400;

struct Date {
    int year;
    int month;
    int day;
    int hour;
    int minute;
    int second;
    int day_of_week;  ///< 0 is Sunday.
};

Date date_of(Time time);

/// `2026-04-01 07:30:00`.
std::string format_time(Time time);
/// Year first, with `-` or `/`. The time of day, or its seconds, may be left out.
std::optional<Time> parse_time(std::string_view text);
/// A whole number with `s`, `m`, `h` or `d` after it, or their Japanese names.
std::optional<Time> parse_duration(std::string_view text);

}  // namespace kibun
