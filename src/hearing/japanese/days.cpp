#include "hearing/japanese/days.h"

namespace kibun::japanese {
namespace {

constexpr std::string_view days_ahead =
    "明日 明後日 明々後日 明晩 明朝 来週 再来週 来月 再来月 来年 今夜 今晩 今週末 来週末";
constexpr std::string_view days_behind = "昨日 一昨日 ゆうべ 昨夜 昨晩 今朝 先週 先月 去年 昨年 先日";
constexpr std::string_view other_days = "今日 本日 今週 今月 週末 土日 月末 年末";
constexpr std::string_view weekdays =
    "月曜 火曜 水曜 木曜 金曜 土曜 日曜 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日";

/// How many tokens from there name a day: 金曜, 4月, 1日, 3日後.
Id day_piece(const Morphemes& tokens, Id index, bool after_month) {
    const Morpheme& token = tokens[index];
    const std::string& unit = tokens[index + 1].text;
    if (token.is(Class::number)) {
        if (among(unit, "日 週間 か月 ゖ月") && tokens[index + 2].text == "後") return 3;
        if (unit == "月" && tokens[index + 2 + (tokens[index + 2].text == "の" ? 1 : 0)].is(Class::number)) return 2;
        if (token.text.find('/') != std::string::npos) return 1;
        return unit == "日" && (after_month || among(tokens[index + 2].text, "に は から")) ? 2 : 0;
    }
    const std::string& lemma = token.lemma;
    if (among(lemma, "今度 次") && unit == "の")
        return among(tokens[index + 2].lemma, weekdays) || tokens[index + 2].lemma == "週末" ? 1 : 0;
    if (!token.is_noun()) return 0;
    if (among(lemma, weekdays)) return unit == "日" ? 2 : 1;
    return among(lemma, days_ahead) || among(lemma, days_behind) || among(lemma, other_days) ? 1 : 0;
}

}  // namespace

When when_of(const Morphemes& tokens, const Clause& clause, std::string_view folded) {
    When when;
    for (Id index = clause.begin; index < clause.end; ++index) {
        const Morpheme& token = tokens[index];
        if (token.is_particle() || token.is_mark() || token.is(Class::auxiliary, Class::verb)) continue;
        const std::string& lemma = token.lemma;
        const std::string& next = tokens[index + 1].text;
        const bool is_predicate = index == clause.predicate.head;
        when.ahead = when.ahead || among(lemma, days_ahead) ||
                     among(lemma, "今度 これから そろそろ もうすぐ いつか 将来 そのうち 後で 次回") ||
                     (lemma == "今" && next == "から") || (among(token.text, "あと 後") && next == "で") ||
                     (token.text == "もう" && next == "すぐ") ||
                     (token.text == "後" && tokens[index - 1].is(Class::counter)) ||
                     (among(lemma, "次 週末") && !is_predicate && next != "は");
        when.behind = when.behind || among(lemma, days_behind) || among(lemma, "さっき この前 この間 昔 以前");
        when.habit =
            when.habit ||
            among(lemma, "毎日 毎朝 毎晩 毎週 毎年 毎回 いつも 普段 よく たまに 時々 最近 大体 結構 基本 たいてい") ||
            among(token.text, "よく たま");
        if (!when.day.empty()) continue;
        Id end = index;
        while (const Id length =
                   day_piece(tokens, end + (end > index && tokens[end].text == "の" ? 1 : 0), end > index))
            end += length + (end > index && tokens[end].text == "の" ? 1 : 0);
        if (end == index) continue;
        when.day = folded.substr(token.begin, tokens[end - 1].end - token.begin);
        const bool is_dated = token.is(Class::number) || among(lemma, weekdays);
        when.ahead = when.ahead ||
                     (is_dated && end <= clause.predicate.head && !when.habit && tokens[index - 1].lemma != "毎週");
    }
    return when;
}

bool is_time(const Morphemes& tokens, const NounPhrase& phrase) {
    const Morpheme& head = tokens[phrase.head];
    if (head.is(Class::counter)) return among(head.text, "時 時間 分 秒 日 月 年 週間 か月 ゖ月 回 度 日間 年間 分間");
    if (among(head.lemma, "休み 誕生日 給料日 連休 夏休み 冬休み 春休み 時間 春 夏 秋 冬 季節") &&
        !among(phrase.particle, "は に"))
        return false;
    return head.is(Class::time_noun) || head.lemma == "いつ" ||
           (head.genre == "時" &&
            (among(phrase.particle, "は に から まで") || among(head.lemma, "最近 今 普段 今度")));
}

}  // namespace kibun::japanese
