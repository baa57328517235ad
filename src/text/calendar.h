// Local time as a count of seconds since 1970-01-01 00:00, and the calendar fields in it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kibun {

using Time = std::int64_t;
inline constexpr Time seconds_per_minute = 60;
inline constexpr Time seconds_per_hour = 3600;
inline constexpr Time seconds_per_day = 86400;

/// Days since 1970-01-01.
using Day = std::int64_t;
Day day_of(Time time);

inline constexpr std::array<std::string_view, 12> month_names{"January",   "February", "March",    "April",
                                                              "May",       "June",     "July",     "August",
                                                              "September", "October",  "November", "December"};
/// From Sunday.
inline constexpr std::array<std::string_view, 7> weekday_names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                               "Thursday", "Friday", "Saturday"};
inline constexpr std::array<std::string_view, 7> weekday_kanji{"日", "月", "火", "水", "木", "金", "土"};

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

/// The codes are YYYY, YY, MM, M, DD, D, hh, h, mm and ss; MMM (Apr), MMMM (April) and Dth (1st); and, as in Excel,
/// aaa (水), aaaa (水曜日), ddd (Wed) and dddd (Wednesday). A word of Latin letters is replaced only if all of it is
/// one code, or a run of those of fixed width such as YYYYMMDD. So `Day`, `March` and `hmm` stay as they are.
std::string format_time(Time time, std::string_view pattern = "YYYY-MM-DD hh:mm:ss");
/// Year first, with `-` or `/`. The time of day, or its seconds, may be left out.
std::optional<Time> parse_time(std::string_view text);
/// A whole number with `s`, `m`, `h` or `d` after it, or their Japanese names.
std::optional<Time> parse_duration(std::string_view text);

}  // namespace kibun
