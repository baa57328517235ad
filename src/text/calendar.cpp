#include "text/calendar.h"

#include <array>
#include <chrono>

#include "text/fold.h"
#include "text/strings.h"

namespace kibun {

Date date_of(Time time) {
    namespace chrono = std::chrono;
    const chrono::sys_seconds moment{chrono::seconds(time)};
    const chrono::sys_days day = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(day);
    const auto seconds = static_cast<int>((moment - day).count());
    return {static_cast<int>(date.year()),
            static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day())),
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60,
            static_cast<int>(chrono::weekday(day).c_encoding())};
}

std::string format_time(Time time) {
    const Date date = date_of(time);
    const auto two = [](int number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(date.year) + '-' + two(date.month) + '-' + two(date.day) + ' ' + two(date.hour) + ':' +
           two(date.minute) + ':' + two(date.second);
}

std::optional<Time> parse_time(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, U"-/: T");
    if (parts.size() != 3 && parts.size() != 5 && parts.size() != 6) return std::nullopt;
    constexpr std::array<int, 6> highest{9999, 12, 31, 23, 59, 59};
    std::array<int, 6> fields{};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        fields[index] = parse_integer(parts[index]).value_or(-1);
        if (fields[index] < 0 || fields[index] > highest[index]) return std::nullopt;
    }
    const std::chrono::year_month_day date = std::chrono::year(fields[0]) / fields[1] / fields[2];
    if (!date.ok() || fields[0] < 1970) return std::nullopt;
    return std::chrono::sys_days(date).time_since_epoch().count() * seconds_per_day + fields[3] * seconds_per_hour +
           fields[4] * seconds_per_minute + fields[5];
}

std::optional<Time> parse_duration(std::string_view text) {
    const std::string folded = fold(text);
    const std::size_t digits = std::min(folded.find_first_not_of("0123456789"), folded.size());
    const std::optional<int> count = parse_integer(std::string_view(folded).substr(0, digits));
    const std::string_view unit = trim(std::string_view(folded).substr(digits));
    if (!count) return std::nullopt;
    if (unit == "s" || unit == "秒") return *count;
    if (unit == "m" || unit == "分") return *count * seconds_per_minute;
    if (unit == "h" || unit == "時間") return *count * seconds_per_hour;
    if (unit == "d" || unit == "日") return *count * seconds_per_day;
    return std::nullopt;
}

}  // namespace kibun
