// Each way to say a date is a small reader of folded text. They are tried in turn from the start, and the first that
// gives a day and leaves nothing of substance behind it wins. So 3日後 fails as a day of the month, which leaves 後,
// and is read as a distance.
#include "text/typed_date.h"

#include <algorithm>
#include <chrono>
#include <initializer_list>
#include <utility>

#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

constexpr int last_year = 9999;

std::optional<Day> day_number(int year, int month, int day) {
    if (year < 1 || year > last_year || month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok()) return std::nullopt;
    return std::chrono::sys_days(date).time_since_epoch().count();
}

class DateReader {
public:
    DateReader(std::string_view folded, Day today)
        : text_(folded), today_(today), now_(date_of(today * seconds_per_day)) {}

    std::optional<Day> read() {
        for (const auto form :
             {&DateReader::named_day, &DateReader::distance, &DateReader::in_week, &DateReader::in_month,
              &DateReader::in_year, &DateReader::in_digits, &DateReader::in_english}) {
            rest_ = text_;
            take("on|by");
            take("the");
            const std::optional<Day> day = (this->*form)();
            if (day && only_trimmings_left()) return day;
        }
        return std::nullopt;
    }

private:
    /// Spellings with `|` between them, and what they stand for.
    using Meaning = std::pair<std::string_view, int>;

    /// Takes the first of the spellings that stands next, as a whole word.
    bool take(std::string_view spellings) {
        rest_ = trim(rest_);
        for (const std::string_view spelling : split(spellings, U"|")) {
            if (!rest_.starts_with(spelling)) continue;
            if (is_ascii_letter(char_before(spelling, spelling.size())) &&
                is_ascii_letter(char_at(rest_, spelling.size())))
                continue;
            rest_.remove_prefix(spelling.size());
            return true;
        }
        return false;
    }

    std::optional<int> take_meaning(std::initializer_list<Meaning> meanings) {
        for (const auto& [spellings, meaning] : meanings) {
            if (take(spellings)) return meaning;
        }
        return std::nullopt;
    }

    /// 15, 十五 or 二〇二六.
    std::optional<int> take_number() {
        constexpr std::u32string_view kanji_digits = U"〇一二三四五六七八九";
        rest_ = trim(rest_);
        int total = 0;
        int digits = 0;
        std::size_t end = 0;
        for (; end < rest_.size() && digits < 10'000'000 && total < 10'000; next_char(rest_, end)) {
            const char32_t c = char_at(rest_, end);
            const std::size_t digit = is_digit(c) ? c - '0' : kanji_digits.find(c);
            const int power = c == U'十' ? 10 : c == U'百' ? 100 : c == U'千' ? 1000 : 0;
            if (digit != std::u32string_view::npos) {
                digits = digits * 10 + static_cast<int>(digit);
            } else if (power != 0 && digits < 10) {
                total += std::max(std::exchange(digits, 0), 1) * power;
            } else {
                break;
            }
        }
        rest_.remove_prefix(end);
        return end == 0 ? std::nullopt : std::optional(total + digits);
    }

    /// Takes nothing unless one of `units` follows the number.
    std::optional<int> take_number_of(std::string_view units) {
        const std::string_view start = rest_;
        const std::optional<int> number = take_number();
        if (number && take(units)) return number;
        rest_ = start;
        return std::nullopt;
    }

    /// A name or its first three letters. Gives its index.
    template <std::size_t Count>
    std::optional<int> take_name(const std::array<std::string_view, Count>& names) {
        for (std::size_t index = 0; index < Count; ++index) {
            const std::string name = fold(names[index]);
            if (!take(name + '|' + name.substr(0, 3))) continue;
            take(".");
            return static_cast<int>(index);
        }
        return std::nullopt;
    }

    /// 0 is Monday.
    std::optional<int> take_weekday() {
        if (const std::optional<int> index = take_name(weekday_names)) return (*index + 6) % 7;
        return take_meaning({{"月曜日|月曜|げつようび|げつよう", 0},
                             {"火曜日|火曜|かようび|かよう|tues", 1},
                             {"水曜日|水曜|すいようび|すいよう", 2},
                             {"木曜日|木曜|もくようび|もくよう|thurs|thur", 3},
                             {"金曜日|金曜|きんようび|きんよう", 4},
                             {"土曜日|土曜|どようび|どよう", 5},
                             {"日曜日|日曜|にちようび|にちよう", 6}});
    }

    std::optional<int> take_month_name() {
        if (take("sept.|sept")) return 9;
        const std::optional<int> index = take_name(month_names);
        return index ? std::optional(*index + 1) : std::nullopt;
    }

    /// `(水)`, a time of day, and the end of a sentence.
    bool only_trimmings_left() {
        if (take("(") && (take_weekday() || take("月|火|水|木|金|土|日")) && !take(")")) return false;
        take("の|at|in the|,|t");
        take("朝|昼|夕方|夜|晩|午前中|午前|午後|あさ|ひる|よる|morning|afternoon|evening|night|noon");
        if (take_number_of(":|時")) {
            while (take_number() || take(":|分|半|am|pm")) {
            }
        }
        take("です|だよ|だ|に");
        while (take(".|。|!|?")) {
        }
        return rest_.empty();
    }

    [[nodiscard]] std::optional<Day> in_month_after(int months, int day) const {
        const int month = now_.year * 12 + now_.month - 1 + months;
        return day_number(month / 12, month % 12 + 1, day);
    }

    /// That day, or the month's last if it is shorter.
    [[nodiscard]] std::optional<Day> at_most_in_month_after(int months, int day) const {
        while (day > 28 && !in_month_after(months, day)) --day;
        return in_month_after(months, day);
    }

    /// The first day from today that lies in the month `first`, or a multiple of `step` months after it.
    [[nodiscard]] std::optional<Day> next_occurrence(int first, int step, int day) const {
        // The 29th of February can be eight years away.
        for (int count = 0; count <= 8; ++count) {
            const std::optional<Day> found = in_month_after(first + count * step, day);
            if (found && *found >= today_) return found;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Day> dated(std::optional<int> year, std::optional<int> month,
                                           std::optional<int> day) const {
        if (!month || !day || *month < 1 || *month > 12) return std::nullopt;
        return year ? day_number(*year, *month, *day) : next_occurrence(*month - now_.month, 12, *day);
    }

    /// 明日, tonight.
    std::optional<Day> named_day() {
        const std::optional<int> days = take_meaning({{"今日|本日|今夜|今晩|今朝|きょう|こんや|こんばん|けさ|today|"
                                                       "tonight|this morning|this afternoon|this evening",
                                                       0},
                                                      {"明日|明朝|明晩|あした|あす|tomorrow|tmrw", 1},
                                                      {"明後日|あさって|day after tomorrow", 2},
                                                      {"明々後日|明明後日|しあさって", 3},
                                                      {"昨日|昨夜|昨晩|きのう|ゆうべ|yesterday|last night", -1},
                                                      {"一昨日|おととい|おとつい|day before yesterday", -2}});
        return days ? std::optional(today_ + *days) : std::nullopt;
    }

    /// 3日後, in two weeks, a month ago.
    std::optional<Day> distance() {
        constexpr int farthest = 100'000;
        const bool ahead = take("in|あと");
        if (take("半年後")) return at_most_in_month_after(6, now_.day);
        std::optional<int> count = take_number();
        if (!count) {
            count = take_meaning({{"a couple of|two", 2},
                                  {"a|one", 1},
                                  {"three", 3},
                                  {"four", 4},
                                  {"five", 5},
                                  {"six", 6},
                                  {"seven", 7},
                                  {"eight", 8},
                                  {"nine", 9},
                                  {"ten", 10}});
        }
        const std::optional<int> days = take_meaning({{"日|にち|days|day", 1}, {"週間|週|しゅうかん|weeks|week", 7}});
        const std::optional<int> months =
            days ? std::nullopt
                 : take_meaning({{"か月|ゖ月|け月|箇月|かげつ|months|month", 1}, {"年|ねん|years|year", 12}});
        const std::optional<int> direction =
            ahead ? 1 : take_meaning({{"後|ご|先|later|from now|from today", 1}, {"前|まえ|ago", -1}});
        if (!count || !direction || *count > farthest) return std::nullopt;
        const int steps = *count * *direction;
        if (months) return at_most_in_month_after(steps * *months, now_.day);
        return days ? std::optional(today_ + Day{steps} * *days) : std::nullopt;
    }

    /// 金曜, 今度の土曜, 来週の金曜, 今週末, 来週, next friday, friday next week.
    std::optional<Day> in_week() {
        constexpr int saturday = 5;
        const int weekday_now = (now_.day_of_week + 6) % 7;
        const auto take_week = [&] {
            return take_meaning({{"今週|こんしゅう|this week", 0},
                                 {"来週|らいしゅう|next week", 1},
                                 {"再来週|さらいしゅう|week after next", 2},
                                 {"先週|せんしゅう|last week", -1},
                                 {"先々週", -2}});
        };
        std::optional<int> weeks = take_week();
        const bool names_week = weeks.has_value();
        if (!weeks && take("next")) weeks = 1;
        const bool after_today = !weeks && take("今度|こんど|次|つぎ|this coming|coming");
        const bool before_today = !weeks && !after_today && take("この前|このまえ|前|last");
        take("の|this|on");
        const bool weekend = take(weeks ? "週末|末|まつ|weekend" : "週末|しゅうまつ|weekend");
        const std::optional<int> weekday = weekend ? saturday : take_weekday();
        if (!weekday) return weeks && names_week ? std::optional(today_ + Day{7} * *weeks) : std::nullopt;
        if (!weeks) weeks = take_week();

        const Day this_week = today_ - weekday_now + *weekday;
        if (weekend && weekday_now >= saturday && !after_today && weeks.value_or(before_today ? -1 : 0) == 0)
            return today_;
        if (weeks) return this_week + Day{7} * *weeks;
        if (before_today) return this_week < today_ && !weekend ? this_week : this_week - 7;
        return this_week < today_ || (this_week == today_ && after_today) ? this_week + 7 : this_week;
    }

    /// 15日, 来月の3日, 月末, 来月, the 15th, the 3rd of next month.
    std::optional<Day> in_month() {
        const auto take_month = [&] {
            return take_meaning({{"今月|こんげつ|this month|the month", 0},
                                 {"来月|らいげつ|next month", 1},
                                 {"再来月|さらいげつ", 2},
                                 {"先月|せんげつ|last month", -1}});
        };
        std::optional<int> months = take_month();
        take("の");
        const bool last = take(months ? "月末|末日|末|まつ" : "月末|げつまつ|end of");
        const std::optional<int> day = last ? std::nullopt : take_number_of("日|にち|st|nd|rd|th");
        if (!months && (last || take("of"))) months = take_month();
        if (last) return at_most_in_month_after(months.value_or(0), 31);
        if (day) return months ? in_month_after(*months, *day) : next_occurrence(0, 1, *day);
        return months ? at_most_in_month_after(*months, now_.day) : std::nullopt;
    }

    /// 4月1日, 2026年4月1日, 令和8年4月1日, 来年の4月1日, 来年.
    std::optional<Day> in_year() {
        const std::optional<int> years = take_meaning({{"今年|ことし|this year", 0},
                                                       {"来年|らいねん|next year", 1},
                                                       {"再来年|さらいねん", 2},
                                                       {"去年|昨年|きょねん|last year", -1}});
        const std::optional<int> era = take_meaning({{"令和", 2018}, {"平成", 1988}, {"昭和", 1925}});
        std::optional<int> year = era && take("元年") ? 1 : take_number_of("年|ねん");
        // 8年 could be of any era or century.
        if (year ? years || (!era && *year < 1000) : era.has_value()) return std::nullopt;
        if (year) *year += era.value_or(0);
        if (years) year = now_.year + *years;
        take("の");
        const std::optional<int> month = take_number_of("月|がつ");
        if (!month) return years ? at_most_in_month_after(*years * 12, now_.day) : std::nullopt;
        take("の");
        const std::optional<int> day = take_number();
        take("日|にち");
        return dated(year, month, day);
    }

    /// 2026-04-01, 2026.4.1, 20260401, 4/1, 4/1/2026.
    std::optional<Day> in_digits() {
        const std::optional<int> first = take_number();
        if (!first) return std::nullopt;
        if (*first >= 10'000'000) return day_number(*first / 10'000, *first / 100 % 100, *first % 100);
        // An IME gives ー and ・ for the keys - and /. A point between just two numbers is a decimal.
        const bool year_first = *first >= 1000;
        const std::string_view separators = year_first ? "/|-|ー|・|." : "/|-|ー|・";
        if (!take(separators)) return std::nullopt;
        const std::optional<int> second = take_number();
        const std::optional<int> third = take(separators) ? std::optional(take_number().value_or(0)) : std::nullopt;
        if (year_first) return dated(first, second, third);
        return third && *third < 1000 ? std::nullopt : dated(third, first, second);
    }

    /// April 1, Apr. 1st 2026, 1st of April, Wednesday, 1 April 2026.
    std::optional<Day> in_english() {
        if (take_weekday()) take(",");
        std::optional<int> month = take_month_name();
        take("the");
        const std::optional<int> day = take_number();
        take("st|nd|rd|th");
        if (!month) {
            take("of");
            month = take_month_name();
        }
        take(",");
        const std::string_view before_year = rest_;
        const int year = take_number().value_or(0);
        if (year < 1000) rest_ = before_year;
        return dated(year < 1000 ? std::nullopt : std::optional(year), month, day);
    }

    std::string_view text_;
    std::string_view rest_;
    Day today_;
    Date now_;
};

}  // namespace

std::optional<Day> parse_date(std::string_view text, Day today) {
    constexpr std::size_t longest = 200;
    if (text.size() > longest) return std::nullopt;
    const std::string folded = fold(trim(text));
    return DateReader(folded, today).read();
}

}  // namespace kibun
