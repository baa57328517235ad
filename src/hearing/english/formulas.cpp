#include "hearing/english/formulas.h"

#include <algorithm>
#include <array>

namespace kibun::english {
namespace {

struct Formulas {
    Act act;
    std::string_view anywhere;
    /// These also begin ordinary sentences, as "morning" and "I do" can, so they count only where nothing follows.
    std::string_view alone;
};

constexpr std::array<Formulas, 5> formulas{{
    {Act::greeting,
     "hello hi hey hiya heya howdy yo greetings good_morning good_afternoon good_evening good_night goodbye good-bye "
     "bye bye-bye bye_bye good_bye farewell see_you talk_to_you_later catch_you_later nighty_night night_night "
     "be_right_back sweet_dreams nice_to_meet_you pleased_to_meet_you glad_to_meet_you nice_to_see_you good_to_see_you "
     "it_is_nice_to_meet_you how_do_you_do long_time_no_see welcome_back welcome_home happy_new_year merry_christmas "
     "happy_holidays happy_halloween happy_easter happy_thanksgiving have_a_good_day have_a_nice_day "
     "have_a_great_day have_a_good_night have_a_good_one",
     "morning afternoon evening night later good_day take_care sleep_well what_is_up i_am_home i_am_back i_am_off "
     "i_will_be_right_back got_to_go i_got_to_go welcome"},
    {Act::thanks, "thanks thank_you many_thanks much_appreciated i_appreciate_it i_appreciate_that i_appreciate_you",
     "cheers appreciate_it i_owe_you_one"},
    {Act::apology, "sorry i_am_sorry apologies my_apologies i_apologize i_apologise forgive_me",
     "my_bad my_fault my_mistake pardon_me excuse_me"},
    {Act::yes, "yes yeah yep yup okay alright of_course uh-huh uh_huh mhm",
     "sure right all_right true exactly absolutely definitely certainly indeed totally agreed correct i_agree me_too "
     "same same_here that_is_right that_is_true you_are_right sounds_good i_think_so i_guess_so i_guess you_bet "
     "why_not got_it will_do sure_thing i_do i_did i_am i_have i_will i_can it_is for_sure fair_enough"},
    {Act::no, "nope nah no_way no_thanks no_thank_you",
     "no not_really not_at_all not_yet not_now not_quite not_much never of_course_not absolutely_not definitely_not "
     "i_do_not_think_so i_disagree me_neither i_do_not i_did_not i_am_not i_have_not i_guess_not wrong "
     "that_is_wrong that_is_not_true you_are_wrong"},
}};

constexpr std::size_t longest_formula = 6;

bool stands_alone(const Terms& terms, std::size_t end, Act act) {
    if ((act == Act::greeting && terms[end].is(Tag::name)) || terms[end].in("everyone all now then again too though"))
        ++end;
    return terms[end].is_break() || terms[end].is(Tag::interjection);
}

}  // namespace

std::optional<Formula> formula_at(const Terms& terms, std::size_t at) {
    std::optional<Formula> found;
    if (terms[at].is(Tag::interjection) && terms[at].word == "no" && !terms[at - 1].in("oh"))
        found = {Act::no, {at, at + 1}};
    std::string words;
    for (std::size_t end = at + 1; end <= std::min(terms.size(), at + longest_formula); ++end) {
        const Term& term = terms[end - 1];
        if (term.is_break()) break;
        if (term.is(Tag::degree) && terms[end].in("sorry appreciate very")) continue;
        words += (words.empty() ? "" : " ") + term.word;
        for (const Formulas& kind : formulas) {
            const bool asked = terms[end].word == "?" && kind.act != Act::greeting;
            if (!asked &&
                (listed(kind.anywhere, words) || (listed(kind.alone, words) && stands_alone(terms, end, kind.act))))
                found = {kind.act, {at, end}};
        }
    }
    // "Sorry to hear that" is sympathy.
    if (found && found->act == Act::apology && terms[found->span.end + 1].word == "hear") return std::nullopt;
    return found;
}

}  // namespace kibun::english
