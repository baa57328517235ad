#include "text/inflection.h"

#include <algorithm>
#include <array>

#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

struct Paradigm {
    WordClass word_class;
    std::string_view dictionary_ending;
    /// Between spaces. What follows a `+` must be there but is not part of the word, so a negation stays visible.
    std::string_view endings;
};

constexpr std::array<Paradigm, 19> paradigms{{
    {},
    {WordClass::adjective, "い", "かっ+た く+な く+はな く+もな く+ありま く+ねえ く+ねー くて く ければ すぎ そう"},
    {WordClass::verb, "る", "+た +て +ます +まし +ません +ない +なか +なく +ちゃ +すぎ +そう +られ"},
    {WordClass::verb, "る", "っ+た っ+て っ+ちゃ り+ま り+た ら+な"},
    {WordClass::verb, "う", "っ+た っ+て っ+ちゃ い+ま い+た わ+な"},
    {WordClass::verb, "つ", "っ+た っ+て っ+ちゃ ち+ま ち+た た+な"},
    {WordClass::verb, "く", "い+た い+て い+ちゃ っ+た っ+て き+ま き+た か+な"},
    {WordClass::verb, "ぐ", "い+だ い+で い+じゃ ぎ+ま ぎ+た が+な"},
    {WordClass::verb, "す", "し+た し+て し+ちゃ し+ま さ+な さ+れ"},
    {WordClass::verb, "む", "ん+だ ん+で ん+じゃ み+ま み+た ま+な め+た め+る め+ま め+な"},
    {WordClass::verb, "ぶ", "ん+だ ん+で ん+じゃ び+ま び+た ば+な"},
    {WordClass::verb, "ぬ", "ん+だ ん+で ん+じゃ に+ま に+た に+そう な+な"},
    {WordClass::verb, "する", "し+た し+て し+ちゃ し+ま し+な"},
    {WordClass::verb, "", "s es ed ing bbed bbing gged gging mmed mming nned nning pped pping tted tting"},
    {WordClass::verb, "e", "ed ing"},
    {WordClass::verb, "y", "ies ied"},
    {WordClass::adjective, "", "er est dder ddest gger ggest tter ttest"},
    {WordClass::adjective, "e", "er est"},
    {WordClass::adjective, "y", "ier iest"},
}};

std::string_view take_item(std::string_view& list) {
    const std::string_view item = list.substr(0, list.find(' '));
    list.remove_prefix(std::min(list.size(), item.size() + 1));
    return item;
}

/// Removes from `text` the first item of `list` that it begins with.
bool skip_any(std::string_view& text, std::string_view list) {
    while (!list.empty()) {
        const std::string_view item = take_item(list);
        if (!text.starts_with(item)) continue;
        text.remove_prefix(item.size());
        return true;
    }
    return false;
}

bool negation_follows(std::string_view rest, bool plain) {
    // 楽しいじゃない is praise, and so is 楽しいんじゃない.
    if (plain) return skip_any(rest, "わけじゃな わけではな わけがな わけな");
    skip_any(rest, "し でき");
    if (skip_any(rest, "ません たくな たくありま")) return true;
    skip_any(rest, "てい でい て じゃあ じゃ では でも で には は も が られ");
    // 好きじゃないか and its like assert what they seem to deny.
    if (std::string_view tail = rest; skip_any(tail, "ないですか ないでしょう ないかな ないかも")) return false;
    return skip_any(rest, "ない なかっ なくて なくな なさそう ありません ません");
}

bool negation_precedes(std::string_view before) {
    constexpr int words_of_reach = 3;
    for (int words = 0; words < words_of_reach && before.ends_with(' '); ++words) {
        before.remove_suffix(1);
        std::size_t start = before.size();
        while (start > 0 &&
               (is_ascii_letter(static_cast<unsigned char>(before[start - 1])) || before[start - 1] == '\'')) {
            --start;
        }
        const std::string_view word = before.substr(start);
        if (word == "but" || word == "and" || word == "only" || word == "because") return false;
        if (word.ends_with("n't")) return true;
        for (const std::string_view negator :
             {"not", "no", "never", "hardly", "cannot", "dont", "didnt", "isnt", "cant"}) {
            if (word == negator) return true;
        }
        before = before.substr(0, start);
    }
    return false;
}

}  // namespace

WordClass word_class_of(std::string_view part_of_speech) {
    const std::string name = fold(part_of_speech);
    if (name.empty()) return WordClass::unknown;
    if (name == "形容詞" || name == "adjective" || name == "adj") return WordClass::adjective;
    return name == "動詞" || name == "verb" ? WordClass::verb : WordClass::other;
}

std::vector<Stem> stems_of(std::string_view word, WordClass word_class) {
    std::vector<Stem> stems;
    if (word_class == WordClass::other) return stems;
    const bool latin = is_latin(char_before(word, word.size()));
    for (std::size_t index = 1; index < paradigms.size(); ++index) {
        const Paradigm& paradigm = paradigms[index];
        if (word_class != WordClass::unknown && word_class != paradigm.word_class) continue;
        if (latin != is_latin(char_at(paradigm.endings, 0))) continue;
        if (word.size() <= paradigm.dictionary_ending.size() || !word.ends_with(paradigm.dictionary_ending)) continue;
        stems.push_back({std::string(word.substr(0, word.size() - paradigm.dictionary_ending.size())),
                         static_cast<std::uint8_t>(index)});
    }
    return stems;
}

std::string_view dictionary_ending(std::uint8_t paradigm) {
    return paradigms[paradigm].dictionary_ending;
}

std::optional<std::size_t> inflected_end(std::string_view text, std::size_t begin, std::size_t end,
                                         std::uint8_t paradigm) {
    const std::string_view stem = text.substr(begin, end - begin);
    for (std::string_view list = paradigms[paradigm].endings; !list.empty();) {
        const std::string_view item = take_item(list);
        const std::string_view ending = item.substr(0, item.find('+'));
        const std::string_view sequel = item.substr(std::min(item.size(), ending.size() + 1));
        const std::size_t word_end = end + ending.size();
        if (!text.substr(end).starts_with(ending) || !text.substr(word_end).starts_with(sequel)) continue;
        // A couple of kana occur by accident everywhere.
        const bool distinctive = !is_hiragana(char_at(stem, 0)) ||
                                 count_chars(stem) + count_chars(ending) + count_chars(sequel) >= 4 ||
                                 (count_chars(stem) == 1 && item == "く+な");
        if (distinctive && is_whole_word(text, begin, word_end)) return word_end;
    }
    return std::nullopt;
}

bool is_negated(std::string_view text, std::size_t begin, std::size_t end, bool plain) {
    return negation_follows(text.substr(end), plain) || negation_precedes(text.substr(0, begin));
}

}  // namespace kibun
