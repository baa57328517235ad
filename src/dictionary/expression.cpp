#include "dictionary/expression.h"

#include <array>

#include "text/strings.h"

namespace kibun {
namespace {

/// By Builtin. The Japanese names are folded.
constexpr std::array<Bilingual, 30> builtins{{
    {"感情れべる", "emotion"},
    {"気分", "senti"},
    {"ゆーざー名", "username"},
    {"現在年", "year"},
    {"現在月", "month"},
    {"現在日", "day"},
    {"現在時", "hour"},
    {"現在分", "minute"},
    {"現在秒", "second"},
    {"現在曜日", "dayofweek"},
    {"入力", "input"},
    {"返事", "reply"},
    {"背景知識", "lore"},
    {"本体名", "selfname"},
    {"相方名", "keroname"},
    {"日数", "day_count"},
    {"話題", "topic"},
    {"飽きた", "bored"},
    {"とーく間隔", "talk_interval"},
    {"部位", "part"},
    {"話し相手", "partner"},
    {"今の気持ち", "feeling"},
    {"思い出", "memory"},
    {"思い出の種類", "memory_kind"},
    {"思い出の日数", "memory_days"},
    {"予想外", "unexpected"},
    {"いつもの時刻", "usual_hour"},
    {"留守時間", "away_hours"},
    {"思い出の快さ", "memory_valence"},
    {"聞いた価値", "heard_value"},
}};
static_assert(builtins.size() == static_cast<std::size_t>(Builtin::heard_value) + 1);

}  // namespace

std::optional<BuiltinName> builtin_named(std::string_view folded) {
    for (std::size_t index = 0; index < builtins.size(); ++index) {
        const auto builtin = static_cast<Builtin>(index);
        if (folded == builtins[index].en) return BuiltinName{builtin, builtin <= Builtin::lore};
        if (folded == builtins[index].ja)
            return BuiltinName{builtin, builtin == Builtin::reply || builtin == Builtin::lore};
    }
    return std::nullopt;
}

std::vector<std::string_view> builtin_names() {
    // Those that folding changes come first as they are written, so that a suggestion shows them so.
    std::vector<std::string_view> names{"reference0", "感情レベル", "ユーザー名", "トーク間隔"};
    for (const Bilingual& name : builtins) names.insert(names.end(), {name.en, name.ja});
    return names;
}

std::string_view name_of(Builtin builtin) {
    return builtins[static_cast<std::size_t>(builtin)].en;
}

std::optional<Id> reference_named(std::string_view folded) {
    constexpr std::string_view prefix = "reference";
    if (!folded.starts_with(prefix) || folded.find_first_not_of("0123456789", prefix.size()) != std::string_view::npos)
        return std::nullopt;
    const std::optional<int> number = parse_integer(folded.substr(prefix.size()));
    return number ? std::optional(static_cast<Id>(*number)) : std::nullopt;
}

}  // namespace kibun
