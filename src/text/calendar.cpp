#include "text/calendar.h"

#include <algorithm>
#include <array>
#include <chrono>

#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string zero_padded(int number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

/// One or more codes of fixed width, with nothing between them but the T of ISO 8601.
std::optional<std::string> spell_date_digits(const Date& date, std::string_view word) {
    const std::array<std::pair<std::string_view, int>, 7> codes{{{"YYYY", date.year},
                                                                 {"YY", date.year % 100},
                                                                 {"MM", date.month},
                                                                 {"DD", date.day},
                                                                 {"hh", date.hour},
                                                                 {"mm", date.minute},
                                                                 {"ss", date.second}}};
    std::string text;
    do {
        if (word.starts_with("Thh")) {
            text += 'T';
            word.remove_prefix(1);
        }
        const auto code =
            std::find_if(codes.begin(), codes.end(), [&](const auto& each) { return word.starts_with(each.first); });
        if (code == codes.end()) return std::nullopt;
        text += zero_padded(code->second, code->first.size());
        word.remove_prefix(code->first.size());
    } while (!word.empty());
    return text;
}

std::optional<std::string> spell_date_word(const Date& date, std::string_view word) {
    const std::string_view month = month_names[date.month - 1];
    const std::string_view weekday = weekday_names[date.day_of_week];
    if (word == "M") return std::to_string(date.month);
    if (word == "D") return std::to_string(date.day);
    if (word == "h") return std::to_string(date.hour);
    if (word == "MMM") return std::string(month.substr(0, 3));
    if (word == "MMMM") return std::string(month);
    if (word == "ddd") return std::string(weekday.substr(0, 3));
    if (word == "dddd") return std::string(weekday);
    if (word == "aaa") return std::string(weekday_kanji[date.day_of_week]);
    if (word == "aaaa") return std::string(weekday_kanji[date.day_of_week]) + "曜日";
    if (word == "Dth") {
        const int last = date.day / 10 == 1 ? 0 : date.day % 10;
        return std::to_string(date.day) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
    return spell_date_digits(date, word);
}

}  // namespace

Day day_of(Time time) {
    return std::chrono::floor<std::chrono::days>(std::chrono::seconds(time)).count();
}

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

std::string format_time(Time time, std::string_view pattern) {
    const Date date = date_of(time);
    std::string text;
    while (!pattern.empty()) {
        std::string word;
        std::size_t end = 0;
        for (; end < pattern.size(); next_char(pattern, end)) {
            const char32_t c = fold_char(char_at(pattern, end)) == '\'' ? '\'' : narrow(char_at(pattern, end));
            if (!(is_latin(c) && !is_digit(c)) && (c != '\'' || word.empty())) break;
            append_char(word, c);
        }
        if (word.empty()) next_char(pattern, end);
        text += spell_date_word(date, word).value_or(std::string(pattern.substr(0, end)));
        pattern.remove_prefix(end);
    }
    return text;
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
    std::string_view unit = trim(std::string_view(folded).substr(digits));
    if (constexpr std::string_view later = "後"; unit.ends_with(later)) unit.remove_suffix(later.size());
    if (!count) return std::nullopt;
    if (unit == "s" || unit == "秒") return *count;
    if (unit == "m" || unit == "分") return *count * seconds_per_minute;
    if (unit == "h" || unit == "時間") return *count * seconds_per_hour;
    if (unit == "d" || unit == "日") return *count * seconds_per_day;
    return std::nullopt;
}

}  // namespace kibun
