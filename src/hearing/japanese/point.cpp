#include "hearing/japanese/point.h"

#include <algorithm>

namespace kibun::japanese {
namespace {

/// A later clause that says so ends the trouble of an earlier one.
bool ends_trouble(const Frame& frame) {
    return frame.news > 0 && among(frame.event, "recovery relieved healthy near_miss made_up found_item");
}

/// Of two clauses that weigh the same, the later carries the point.
int weight_of(const Morphemes& tokens, const Reading& reading) {
    const Predicate& predicate = reading.clause->predicate;
    const Frame& frame = reading.frame;
    if (frame.act == Act::question && !tokens[predicate.head].is(Class::interjection)) return 5;
    if (predicate.head == no_id) return reading.has_own_focus ? 2 : 0;
    if (frame.act == Act::thanks || frame.act == Act::apology) return 4;
    if (is_formula(frame)) return frame.act == Act::greeting ? 3 : 2;
    if (reading.exaggerates || tokens[predicate.head].is(Class::interjection) ||
        among(frame.event, "backchannel i_see hesitation call"))
        return 1;
    const bool trails =
        reading.clause->ends_sentence && predicate.link != Link::reason && predicate.link != Link::condition;
    return predicate.link == Link::final || trails ? 5 : 3;
}

/// 地震で亡くなった人 is as grave before a noun as at the end.
void lift_from_embedded(const Reading& inner, Frame& frame) {
    const Predicate& predicate = inner.clause->predicate;
    if (predicate.link == Link::degree || inner.frame.news != -2 || ends_trouble(frame) || frame.news == -2) return;
    if (!predicate.past && !predicate.ongoing && predicate.mode != Mode::wish && !predicate.passive) return;
    frame.news = -2;
    frame.event = inner.frame.event;
}

/// 試験に受かって嬉しい is about the exam, and 財布を落として交番に行った is still bad news.
void take_cause(const Reading& cause, Reading& effect) {
    const Link link = cause.clause->predicate.link;
    Frame& frame = effect.frame;
    if (cause.frame.news == 0 || frame.act != Act::statement || cause.frame.act != Act::statement ||
        link == Link::contrast || link == Link::condition)
        return;
    const bool only_feels = !effect.has_own_focus && effect.clause->phrases.empty();
    if (frame.news == 0 && (frame.mode != Mode::duty || cause.frame.news < 0) &&
        (link == Link::sequence || link == Link::quote || (only_feels && link == Link::final))) {
        frame.news = cause.frame.news;
        if (link == Link::quote || frame.event.empty() || among(frame.event, "went came did exists"))
            frame.event = cause.frame.event;
    } else if (frame.news * cause.frame.news > 0 && only_feels && link != Link::reason && cause.has_own_focus &&
               among(frame.event, "happy sad good bad amazing disappointed intense suffering tough")) {
        frame.event = cause.frame.event;
        frame.focus = cause.frame.focus;
    }
}

/// What the later clause means only after the earlier: 財布なくしたと思ったら鞄にあった,
/// ダイエット中なのに食べちゃった.
void take_twist(Reading& first, Reading& second) {
    const Predicate& lead = first.clause->predicate;
    Frame& frame = second.frame;
    if (frame.act != Act::statement || frame.tense != Tense::past || frame.negated || frame.news == -2) return;
    if (lead.link == Link::contrast && among(first.frame.event, "dieting saving") && frame.news >= 0 &&
        second.clause->predicate.completed && among(frame.predicate, "食べる 食う 飲む 買う 使う")) {
        frame.event = "regret";
        frame.news = -1;
    }
    const bool feared = lead.thinking && first.frame.news < 0 && first.frame.mode != Mode::wish &&
                        first.frame.event != "self_harm" &&
                        (lead.link == Link::condition || lead.link == Link::contrast);
    if (!feared) return;
    const bool found = first.frame.event == "lost_item" && among(frame.predicate, "ある 出る 入る 見つかる");
    const bool unfounded = among(frame.predicate, "違う 気のせい 夢 勘違い 勘違いする 大丈夫 平気 無事 セーフ");
    if (!found && !unfounded) return;
    frame.event = found ? "found_item" : "relieved";
    frame.news = 1;
    if (first.has_own_focus) frame.focus = first.frame.focus;
    first.frame.news = 0;
}

}  // namespace

void settle_point(const Morphemes& tokens, std::vector<Reading> readings, const EventTable& events, Utterance& heard) {
    std::vector<Reading> main;
    std::size_t first_inner = 0;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        if (readings[index].clause->is_embedded()) continue;
        for (; first_inner < index; ++first_inner) lift_from_embedded(readings[first_inner], readings[index].frame);
        ++first_inner;
        main.push_back(std::move(readings[index]));
    }
    // 〜て and 〜たら take their tense from the clause that they lead to.
    for (std::size_t index = main.size() - 1; index-- > 0;) {
        const Link link = main[index].clause->predicate.link;
        const bool follows = (link == Link::sequence || link == Link::condition) && !main[index].clause->ends_sentence;
        if (follows && main[index + 1].frame.tense == Tense::past) main[index].frame.tense = Tense::past;
        take_twist(main[index], main[index + 1]);
    }

    std::size_t point = 0;
    const Reading* grave = nullptr;
    for (std::size_t index = 0; index < main.size(); ++index) {
        const Frame& frame = main[index].frame;
        const bool afterthought = main[point].frame.act == Act::question && frame.act == Act::statement &&
                                  main[index].clause->predicate.link != Link::final;
        if (weight_of(tokens, main[index]) >= weight_of(tokens, main[point]) + (afterthought ? 1 : 0)) point = index;
        const bool supposed = main[index].clause->predicate.link == Link::condition && frame.tense != Tense::past;
        if (frame.news == -2 && !supposed && (grave == nullptr || (main[index].has_own_focus && !grave->has_own_focus)))
            grave = &main[index];
        if (ends_trouble(frame) && grave != nullptr && !among(grave->frame.event, "bereavement pet_loss miscarriage"))
            grave = nullptr;
    }
    if (grave != nullptr) point = static_cast<std::size_t>(grave - main.data());
    if (grave == nullptr && point > 0 && main[point - 1].frame.news != -2) take_cause(main[point - 1], main[point]);

    Frame& frame = main[point].frame;
    if (frame.news == 0 && frame.act == Act::statement) {
        const News marks = news_of_marks(tokens, main[point].clause->begin, tokens.size(), events);
        const bool wordless = frame.predicate.empty() && !frame.focus;
        if (wordless || marks.event != "laughter") frame.news = marks.value;
        if (frame.event.empty() && (wordless || frame.news != 0)) frame.event = marks.event;
    }

    heard.point = point;
    heard.clauses.clear();
    for (Reading& reading : main) {
        const Clause& clause = *reading.clause;
        heard.clauses.push_back({tokens[clause.begin].begin, tokens[clause.end - 1].end, std::move(reading.frame)});
    }
}

}  // namespace kibun::japanese
