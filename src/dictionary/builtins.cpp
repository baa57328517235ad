#include "dictionary/builtins.h"

#include <array>

namespace kibun {
namespace {

using enum BuiltinTraits::Trait;

constexpr std::array<BuiltinTraits, 40> builtins{{
    {Builtin::emotion, {"感情レベル", "emotion"}, reserved | watchable | steady},
    {Builtin::senti, {"気分", "senti"}, reserved | assignable | watchable | steady},
    {Builtin::username, {"ユーザー名", "username"}, reserved | assignable | watchable | steady},
    {Builtin::year, {"現在年", "year"}, reserved | steady},
    {Builtin::month, {"現在月", "month"}, reserved | steady},
    {Builtin::day, {"現在日", "day"}, reserved | steady},
    {Builtin::hour, {"現在時", "hour"}, reserved | steady},
    {Builtin::minute, {"現在分", "minute"}, reserved | steady},
    {Builtin::second, {"現在秒", "second"}, reserved | steady},
    {Builtin::dayofweek, {"現在曜日", "dayofweek"}, reserved | steady},
    {Builtin::input, {"入力", "input"}, reserved},
    {Builtin::reply, {"返事", "reply"}, reserved | alias_reserved},
    {Builtin::lore, {"背景知識", "lore"}, reserved | alias_reserved},
    {Builtin::selfname, {"本体名", "selfname"}},
    {Builtin::keroname, {"相方名", "keroname"}},
    {Builtin::day_count, {"日数", "day_count"}, assignable | watchable},
    {Builtin::topic, {"話題", "topic"}, assignable},
    {Builtin::bored, {"飽きた", "bored"}},
    {Builtin::talk_interval, {"トーク間隔", "talk_interval"}, assignable | watchable},
    {Builtin::part, {"部位", "part"}},
    {Builtin::partner, {"話し相手", "partner"}},
    {Builtin::feeling, {"今の気持ち", "feeling"}},
    {Builtin::memory, {"思い出", "memory"}},
    {Builtin::memory_kind, {"思い出の種類", "memory_kind"}},
    {Builtin::memory_days, {"思い出の日数", "memory_days"}},
    {Builtin::unexpected, {"予想外", "unexpected"}},
    {Builtin::usual_hour, {"いつもの時刻", "usual_hour"}},
    {Builtin::away_hours, {"留守時間", "away_hours"}},
    {Builtin::memory_valence, {"思い出の快さ", "memory_valence"}},
    {Builtin::heard_value, {"聞いた価値", "heard_value"}},
    {Builtin::today, {"今日の日付", "today"}, yields},
    {Builtin::now, {"現在時刻", "now"}, yields},
    {Builtin::last_talk, {"さっきのトーク", "last_talk"}, yields},
    {Builtin::talks_seen, {"聞いたトーク数", "talks_seen"}, yields},
    {Builtin::talks_total, {"全トーク数", "talks_total"}, yields},
    {Builtin::stroke_count, {"なでた回数", "stroke_count"}, yields},
    {Builtin::references, {"リファレンス一覧", "references"}, yields},
    {Builtin::other_ghosts, {"ほかのゴースト", "other_ghosts"}, yields},
    {Builtin::sender, {"送り主", "sender"}, yields},
    {Builtin::last_said, {"さっきのせりふ", "last_said"}, yields},
}};

constexpr std::array<HeardValueName, 18> heard_values{{
    {HeardValue::act, {"聞いた種類", "heard_act"}},
    {HeardValue::predicate, {"聞いた述語", "heard_predicate"}},
    {HeardValue::negated, {"聞いた否定", "heard_negated"}},
    {HeardValue::tense, {"聞いた時制", "heard_tense"}},
    {HeardValue::mode, {"聞いた言い方", "heard_mode"}},
    {HeardValue::who, {"聞いた主体", "heard_who"}},
    {HeardValue::focus, {"聞いた焦点", "heard_focus"}},
    {HeardValue::news, {"聞いた良し悪し", "heard_news"}},
    {HeardValue::event, {"聞いた出来事", "heard_event"}},
    {HeardValue::asking, {"聞いた疑問", "heard_asking"}},
    {HeardValue::head, {"聞いた中心語", "heard_head"}},
    {HeardValue::genre, {"聞いたジャンル", "heard_genre"}},
    {HeardValue::subject, {"聞いた主語", "heard_subject"}},
    {HeardValue::object, {"聞いた目的語", "heard_object"}},
    {HeardValue::place, {"聞いた場所", "heard_place"}},
    {HeardValue::day, {"聞いた日付", "heard_day"}},
    {HeardValue::clauses, {"聞いた節", "heard_clauses"}},
    {HeardValue::tokens, {"聞いた語", "heard_tokens"}},
}};

template <typename Row, std::size_t size, typename Key>
constexpr bool is_in_order(const std::array<Row, size>& rows, Key Row::*key) {
    for (std::size_t index = 0; index < size; ++index) {
        if (static_cast<std::size_t>(rows[index].*key) != index) return false;
    }
    return true;
}
static_assert(is_in_order(builtins, &BuiltinTraits::builtin) && is_in_order(heard_values, &HeardValueName::value));

}  // namespace

std::span<const BuiltinTraits> all_builtins() {
    return builtins;
}

const BuiltinTraits& traits_of(Builtin builtin) {
    return builtins.at(static_cast<std::size_t>(builtin));
}

std::span<const HeardValueName> all_heard_values() {
    return heard_values;
}

}  // namespace kibun
