#include "hearing/english/days.h"

#include "text/characters.h"

namespace kibun::english {
namespace {

constexpr std::string_view weekdays = "monday tuesday wednesday thursday friday saturday sunday";
constexpr std::string_view months =
    "january february march april may june july august september october november december jan feb mar apr jun jul "
    "aug sep sept oct nov dec";
constexpr std::string_view parts_of_day = "morning afternoon evening night";
constexpr std::string_view periods = "week weekend month year semester spring summer fall autumn winter christmas";
constexpr std::string_view units = "day days week weeks month months year years";

bool is_ordinal(const Term& term) {
    const std::string_view word = term.word;
    return term.in("first second third") ||
           (term.is(Tag::number) && word.size() > 2 && listed("st nd rd th", word.substr(word.size() - 2)));
}

bool is_day_of_month(const Term& term) {
    return is_ordinal(term) || (is_digit(char_at(term.word, 0)) && term.word.size() <= 2);
}

/// The end of "three days" or "a few weeks" at `at`, or 0.
std::size_t length_end(const Terms& terms, std::size_t at) {
    if (!terms[at].is(Tag::number) && !terms[at].in("a a_few a_couple_of few several many some")) return 0;
    if (terms[at + 1].in("couple more")) ++at;
    return terms[at + 1].in(units) ? at + 2 : 0;
}

std::optional<DayWords> date_at(const Terms& terms, std::size_t at) {
    const Term& term = terms[at];
    const auto until = [&](std::size_t end) { return DayWords{{at, end}, std::nullopt}; };
    if (term.in(months)) {
        const std::size_t number = at + (terms[at + 1].word == "the" ? 2 : 1);
        if (is_day_of_month(terms[number])) return until(number + 1);
    }
    const std::size_t number = at + (term.word == "the" ? 1 : 0);
    if (is_day_of_month(terms[number])) {
        const std::size_t month = number + (terms[number + 1].word == "of" ? 2 : 1);
        if (terms[month].in(months)) return until(month + 1);
        if (terms[at - 1].word == "on" && is_ordinal(terms[number]) && !terms[number + 1].is(Tag::open, Tag::noun))
            return until(number + 1);
    }
    const bool slashed = term.is(Tag::number) && term.word.find('/') != std::string::npos;
    if (slashed && terms[at - 1].in("on is 's by until")) return until(at + 1);
    return std::nullopt;
}

std::optional<DayWords> day_at(const Terms& terms, std::size_t at) {
    const Term& term = terms[at];
    const Term& next = terms[at + 1];
    const auto until = [&](std::size_t end, std::optional<Tense> tense) { return DayWords{{at, end}, tense}; };
    const std::size_t day = at + (term.word == "the" ? 1 : 0);
    if (terms[day].word == "day" && terms[day + 1].in("after before") && terms[day + 2].in("tomorrow yesterday"))
        return until(day + 3, terms[day + 1].word == "after" ? Tense::future : Tense::past);
    if (term.word == "tomorrow") return until(at + 1, Tense::future);
    if (term.word == "yesterday") return until(at + 1, Tense::past);
    if (term.word == "today") return until(at + 1, Tense::present);
    if (term.word == "tonight") return until(at + 1, std::nullopt);
    if (term.in("this next last") && !terms[at - 1].opens_phrase()) {
        const std::size_t name = at + (next.in("coming past") ? 2 : 1);
        const Term& named = terms[name];
        if (named.in(weekdays) || named.in(periods) || named.in(parts_of_day) ||
            (named.in(months) && named.word != "may")) {
            const std::size_t end = name + (named.word == "week" && terms[name + 1].in(weekdays) ? 2 : 1);
            if (term.word == "last" || next.word == "past") return until(end, Tense::past);
            if (term.word == "next" || next.word == "coming") return until(end, Tense::future);
            return until(end,
                         named.in("morning week month year semester") ? std::optional(Tense::present) : std::nullopt);
        }
    }
    if (term.in(weekdays) && !terms[at - 1].opens_phrase()) {
        if (next.word == "next" && terms[at + 2].word == "week") return until(at + 3, Tense::future);
        // In "it's Friday" the day is what is said, not when.
        if (!terms[terms.skip_adverbs_back(at - 1)].in("is 's its") ||
            !terms[terms.skip_adverbs_back(at - 1) - 1].in("it today"))
            return until(at + 1, std::nullopt);
    }
    if (const std::size_t end = term.word == "in" ? length_end(terms, at + 1) : 0; end != 0 && !terms[end].in("of"))
        return until(end, std::nullopt);
    if (const std::size_t end = length_end(terms, at); end != 0 && terms[end].in("ago back"))
        return until(end + 1, Tense::past);
    return date_at(terms, at);
}

}  // namespace

std::vector<DayWords> mark_days(Terms& terms) {
    std::vector<DayWords> days;
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const std::optional<DayWords> day = day_at(terms, at);
        if (!day) continue;
        days.push_back(*day);
        const std::size_t begin = terms[at - 1].word == "on" ? at - 1 : at;
        const std::size_t end = day->span.end + (terms[day->span.end].in(parts_of_day) ? 1 : 0);
        for (std::size_t part = begin; part < end; ++part) terms.all[part].tag = Tag::time;
        at = end - 1;
    }
    return days;
}

}  // namespace kibun::english
