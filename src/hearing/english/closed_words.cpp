// The lists are strings, indexed when an analyser is made: a few kilobytes, and no pointer for each word.
#include "hearing/english/closed_words.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace kibun::english {
namespace {

constexpr std::array<std::pair<Tag, std::string_view>, 21> classes{{
    {Tag::subject, "i we he she they"},
    {Tag::object, "me us him them myself ourselves himself herself themselves yourself itself each_other"},
    {Tag::pronoun,
     "you it there something anything everything nothing someone anyone everyone somebody anybody everybody nobody "
     "no_one none mine yours hers ours theirs y'all"},
    {Tag::determiner,
     "a an the this that these those some any no every each all both another other many much several few such either "
     "neither more most a_lot_of lots_of a_few a_couple_of a_bunch_of a_ton_of tons_of plenty_of one_of some_of "
     "all_of most_of none_of a_pair_of a_piece_of a_cup_of a_glass_of a_bottle_of a_bowl_of a_bit_of"},
    {Tag::possessive, "my your his her its our their"},
    {Tag::number,
     "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
     "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million"},
    {Tag::preposition,
     "to of in on at for with from by about into onto without under during through across behind between near "
     "against toward towards past than like as after before since until till inside above below beside among upon "
     "within despite except because_of due_to thanks_to instead_of next_to in_front_of according_to named"},
    {Tag::particle, "up down out off away back over around along apart forward"},
    {Tag::be, "be am is are was were been being"},
    {Tag::have, "have has had having"},
    {Tag::do_, "do does did"},
    {Tag::modal, "will would can could shall should may might must ought"},
    {Tag::negator, "not never hardly barely scarcely rarely seldom no_longer"},
    {Tag::wh, "what who whom whose which where when why how how_come"},
    {Tag::coordinator, "and but or nor plus however"},
    {Tag::subordinator,
     "because if while although whereas though unless whether whenever even_though even_if as_soon_as now_that so_that "
     "ever_since as_if in_case every_time"},
    {Tag::degree,
     "so very too really pretty quite rather super extremely totally completely absolutely incredibly fairly "
     "kind_of sort_of a_bit a_little a_little_bit somewhat slightly terribly awfully truly highly freaking "
     "fucking hella af as_hell as_heck as_fuck less way_too so_much very_much too_much"},
    {Tag::adverb,
     "just also still already always often sometimes usually ever even only again almost nearly now then soon later "
     "here maybe perhaps probably actually finally recently lately currently anymore anyway yet once twice together "
     "please instead else enough ago somehow somewhere anywhere everywhere nowhere outside abroad overseas upstairs "
     "downstairs ahead downtown everytime afterwards awhile earlier otherwise someday sometime forever overnight "
     "nowadays a_lot at_all as_well "
     "at_last at_least "
     "at_first right_now right_away so_far by_the_way in_fact all_day all_night all_week all_the_time these_days "
     "every_day everyday every_night every_morning the_other_day the_other_night one_day one_time first_thing that_day "
     "that_night "
     "this_time "
     "next_time last_time a_while for_now for_once for_real by_accident on_purpose on_time any_more "
     "to_be_honest in_general no_matter out_of_nowhere once_again"},
    {Tag::interjection,
     "oh ah aw wow whoa hey hi hello um uh hmm hm er ugh argh oops whoops ouch ow yay hooray woohoo phew whew lol lmao "
     "rofl haha hehe omg wtf gosh geez jeez huh meh eh yikes eek ew yuck sigh oof alas yes yeah yep yup nope nah "
     "damn dang dammit dude bro boo zzz smh fml oh_my_god oh_my_gosh oh_no oh_well oh_dear oh_man uh_oh"},
    {Tag::adjective,
     "able unable sure okay alright fine own same last next first second third little whole entire favorite "
     "favourite ready alone asleep awake alive dead ill late early long high low young full free real right wrong "
     "hard close best better worse worst supposed likely due"},
    {Tag::noun,
     "thing things morning evening ceiling wedding building sibling clothing pudding spring string king ring wing "
     "family belly ally bully jelly lily fly july italy bed shed seed speed weed news series glasses people"},
}};

constexpr std::string_view spellings =
    "im=i_am ive=i_have youre=you_are youve=you_have youll=you_will youd=you_would hes=he_is shes=she_is "
    "theyre=they_are theyve=they_have theyll=they_will weve=we_have thats=that_is whats=what_is wheres=where_is "
    "whos=who_is hows=how_is theres=there_is heres=here_is itll=it_will lets=let_us dont=do_not "
    "doesnt=does_not didnt=did_not isnt=is_not arent=are_not wasnt=was_not werent=were_not havent=have_not "
    "hasnt=has_not hadnt=had_not cant=can_not cannot=can_not wont=will_not "
    "shant=shall_not couldnt=could_not wouldnt=would_not shouldnt=should_not mustnt=must_not aint=is_not "
    "shouldve=should_have couldve=could_have wouldve=would_have shoulda=should_have coulda=could_have "
    "woulda=would_have gonna=going_to wanna=want_to gotta=got_to hafta=have_to tryna=trying_to finna=going_to "
    "imma=i_will lemme=let_me gimme=give_me dunno=do_not_know idk=i_do_not_know idc=i_do_not_care ily=i_love_you "
    "kinda=kind_of sorta=sort_of outta=out_of alot=a_lot noone=no_one whatcha=what_are_you wyd=what_are_you_doing "
    "hru=how_are_you wbu=what_about_you hbu=how_about_you wassup=what_is_up sup=what_is_up brb=be_right_back "
    "gtg=got_to_go g2g=got_to_go ttyl=talk_to_you_later cya=see_you nvm=never_mind nevermind=never_mind "
    "np=no_problem btw=by_the_way tbh=to_be_honest rn=right_now atm=right_now gm=good_morning gn=good_night "
    "goodnight=good_night goodmorning=good_morning thankyou=thank_you ty=thank_you tysm=thank_you thx=thanks "
    "thanx=thanks kms=kill_myself ofc=of_course jk=just_kidding u=you ya=you yu=you ur=your r=are urself=yourself "
    "yall=y'all pls=please plz=please ok=okay k=okay kk=okay okey=okay yea=yeah ye=yeah yah=yeah yas=yes "
    "naw=nah cuz=because coz=because bc=because cos=because tho=though thru=through til=until wat=what wut=what "
    "abt=about rly=really prolly=probably def=definitely tmr=tomorrow tmrw=tomorrow tomorow=tomorrow "
    "tommorow=tomorrow tommorrow=tomorrow 2day=today tonite=tonight nite=night luv=love sry=sorry srry=sorry "
    "bf=boyfriend gf=girlfriend bff=best_friend bday=birthday b-day=birthday ppl=people fav=favorite fave=favorite "
    "hw=homework smth=something em=them n=and w=with b4=before gr8=great congrats=congratulations teh=the "
    "recieved=received wierd=weird neice=niece belive=believe embarassed=embarrassed embarassing=embarrassing "
    "dissapointed=disappointed suprised=surprised suprise=surprise greatful=grateful  "
    "fiancé=fiance fiancée=fiancee co-worker=coworker co-workers=coworkers";

/// The base form, the past, and the participle if it is another word. An empty past is a regular one.
constexpr std::string_view irregular_verbs =
    "awake,awoke,awoken babysit,babysat spoil,spoilt beat,,beaten become,became begin,began,begun bend,bent bet "
    "bite,bit,bitten bleed,bled "
    "blow,blew,blown break,broke,broken bring,brought build,built burn,burnt burst buy,bought catch,caught "
    "choose,chose,chosen come,came cost creep,crept cut deal,dealt dig,dug do,did,done draw,drew,drawn dream,dreamt "
    "drink,drank,drunk drive,drove,driven eat,ate,eaten fall,fell,fallen feed,fed feel,felt fight,fought find,found "
    "flee,fled fly,flew,flown forget,forgot,forgotten forgive,forgave,forgiven freeze,froze,frozen get,got,gotten "
    "give,gave,given go,went,gone grow,grew,grown hang,hung have,had hear,heard hide,hid,hidden hit hold,held hurt "
    "keep,kept know,knew,known lay,laid lead,led learn,learnt leave,left lend,lent let light,lit lose,lost make,made "
    "mean,meant meet,met overcome,overcame overeat,overate,overeaten overhear,overheard oversleep,overslept "
    "overspend,overspent pay,paid put quit read ride,rode,ridden ring,rang,rung rise,,risen run,ran say,said "
    "see,saw,seen seek,sought sell,sold send,sent set shake,shook,shaken shine,shone shoot,shot show,,shown "
    "shrink,shrank,shrunk shut sing,sang,sung sink,sank,sunk sit,sat sleep,slept slide,slid sneak,snuck "
    "speak,spoke,spoken speed,sped spend,spent spill,spilt spin,spun spit,spat split spread stand,stood "
    "steal,stole,stolen stick,stuck sting,stung stink,stank,stunk strike,struck swear,swore,sworn sweep,swept "
    "swell,,swollen swim,swam,swum swing,swung take,took,taken teach,taught tear,tore,torn tell,told think,thought "
    "throw,threw,thrown understand,understood wake,woke,woken wear,wore,worn weep,wept win,won write,wrote,written";

constexpr std::string_view irregular_plurals =
    "men=man women=woman children=child grandchildren=grandchild feet=foot teeth=tooth mice=mouse geese=goose "
    "wives=wife lives=life knives=knife leaves=leaf wolves=wolf thieves=thief shelves=shelf people=people";

std::string_view take_until(std::string_view& list, char separator) {
    const std::string_view item = list.substr(0, list.find(separator));
    list.remove_prefix(std::min(list.size(), item.size() + 1));
    return item;
}

template <typename Visit>
void for_each_item(std::string_view list, Visit visit) {
    while (!list.empty()) visit(take_until(list, ' '));
}

}  // namespace

ClosedWords::ClosedWords() {
    for (const auto& word_class : classes) {
        for_each_item(word_class.second, [&](std::string_view word) {
            add(word).tag = word_class.first;
            if (const std::size_t gap = word.find('_'); gap != std::string_view::npos)
                add(word.substr(0, gap)).leads = true;
        });
    }
    for_each_item(spellings, [&](std::string_view item) {
        Entry& entry = add(take_until(item, '='));
        entry.spelt_out = item;
    });
    for_each_item(irregular_plurals, [&](std::string_view item) {
        Entry& entry = add(take_until(item, '='));
        entry.singular = item;
    });
    for_each_item(irregular_verbs, [&](std::string_view item) {
        const std::string_view lemma = take_until(item, ',');
        add(lemma).verb = {lemma, Form::base};
        if (const std::string_view past = take_until(item, ','); !past.empty()) add(past).verb = {lemma, Form::past};
        if (!item.empty()) add(item).verb = {lemma, Form::participle};
    });
    const auto add_forms = [&](std::string_view lemma, Form form, std::string_view words) {
        for_each_item(words, [&](std::string_view word) { add(word).verb = {lemma, form}; });
    };
    add_forms("be", Form::base, "be");
    add_forms("be", Form::third, "am is are");
    add_forms("be", Form::past, "was were");
    add_forms("be", Form::participle, "been");
    add_forms("be", Form::gerund, "being");
    add_forms("have", Form::third, "has");
    add_forms("have", Form::gerund, "having");
    add_forms("do", Form::third, "does");
}

ClosedWords::Entry& ClosedWords::add(std::string_view written) {
    std::string word(written);
    std::replace(word.begin(), word.end(), '_', ' ');
    const Id id = words_.add(word);
    entries_.resize(words_.size());
    return entries_[id];
}

const ClosedWords::Entry& ClosedWords::find(std::string_view word) const {
    const Id id = words_.find(word);
    return id == no_id ? none_ : entries_[id];
}

}  // namespace kibun::english
