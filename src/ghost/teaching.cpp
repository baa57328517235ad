#include "ghost/teaching.h"

#include <algorithm>
#include <array>

#include "dictionary/block_names.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

constexpr int liked_value = 2;

/// What the user's answer to "do you like it?" makes the word worth.
std::optional<int> read_liking(std::string_view answer) {
    if (const std::optional<int> number = parse_integer(answer)) return std::clamp(*number, -5, 5);
    struct Phrase {
        std::string_view text;
        int value;
    };
    // The first that occurs decides, so each comes before any that it contains.
    static constexpr std::array<Phrase, 39> phrases{{
        {"普通", 0},        {"ふつう", 0},      {"どちらでも", 0},  {"どっちでも", 0}, {"まあまあ", 0},
        {"わからな", 0},    {"so-so", 0},       {"neither", 0},     {"neutral", 0},    {"大嫌い", -2},
        {"だいきらい", -2}, {"hate", -2},       {"大好き", 2},      {"だいすき", 2},   {"love", 2},
        {"嫌い", -1},       {"きらい", -1},     {"苦手", -1},       {"にがて", -1},    {"いいえ", -1},
        {"ううん", -1},     {"いや", -1},       {"dislike", -1},    {"うんざり", -1},  {"いらない", -1},
        {"要らない", -1},   {"好きくない", -1}, {"すきくない", -1}, {"好き", 1},       {"すき", 1},
        {"like", 1},        {"はい", 1},        {"うん", 1},        {"もちろん", 1},   {"yes", 1},
        {"yeah", 1},        {"y", 1},           {"no", -1},         {"n", -1},
    }};
    const std::string folded = fold(answer);
    for (const auto& [text, value] : phrases) {
        const std::size_t at = folded.find(text);
        if (at == std::string::npos || !is_whole_word(folded, at, at + text.size())) continue;
        if (!is_negated(folded, at, at + text.size(), false)) return value * liked_value;
        return value > 0 ? -liked_value : 0;
    }
    return std::nullopt;
}

/// Says the author's block for this step, or else a plain line of our own with the word in place of `{}`.
void prompt(Exchange& exchange, Status status, std::string_view block, Bilingual plain) {
    exchange.status = status;
    if (exchange.say(block)) return;
    std::string text(plain.in(exchange.mind.parameters.language));
    if (const std::size_t gap = text.find("{}"); gap != std::string::npos)
        text.replace(gap, 2, exchange.call.input.text());
    exchange.speech.add_text(text);
}

std::string clean_cell(std::string_view text) {
    return compose(std::string(trim(without_controls(text))));
}

bool is_teachable(const std::string& text) {
    return !text.empty() && text.size() <= limits::word_bytes && !text.starts_with("//");
}

/// A word that the tables know keeps its part of speech and titles. A new one is like most words of its genre.
void describe_word(const WordTable& words, TaughtWord& taught) {
    if (const Id known = words.find(taught.word); known != no_id) {
        taught.pos = words.parts_of_speech[words.kind_of(known).pos];
        for (const Id title : words.titles_of(known))
            taught.titles += (taught.titles.empty() ? "" : "|") + words.titles[title];
        return;
    }
    Id most = 0;
    taught.pos = has_japanese(taught.word + taught.genre) ? "名詞" : "noun";
    for (const Id kind : words.kinds_of_genre(words.genres.find(taught.genre))) {
        const WordKind& others = words.kinds()[kind];
        if (others.end - others.begin <= most) continue;
        most = others.end - others.begin;
        taught.pos = words.parts_of_speech[others.pos];
    }
}

}  // namespace

std::optional<TaughtWord> learn_word(Exchange& exchange) {
    const Request& request = exchange.request;
    const std::size_t answers = request.references.size();
    TaughtWord taught{clean_cell(request.reference(0)), {}, clean_cell(request.reference(1)), {}, 0};
    if (!is_teachable(taught.word) || (answers > 1 && !is_teachable(taught.genre))) {
        prompt(exchange, Status::advice, event::teach_retry,
               {"もう一度、短い言葉で教えて。", "Tell me again, in a word or two."});
        return std::nullopt;
    }
    exchange.call = Call::with({Value::outside(taught.word)});
    if (answers == 1) {
        prompt(exchange, Status::not_enough, event::teach_genre,
               {"「{}」は、どんなジャンルの言葉？（食べ物、動物、場所など）",
                "What kind of thing is \"{}\"? (food, animal, place...)"});
        return std::nullopt;
    }
    const std::optional<int> liking = answers > 2 ? read_liking(request.references.back()) : std::nullopt;
    if (answers == 2) {
        prompt(exchange, Status::not_enough, event::teach_like,
               {"「{}」は好き？（好き、ふつう、嫌い）", "Do you like \"{}\"? (yes, so-so, no)"});
    } else if (!liking) {
        prompt(exchange, Status::advice, event::teach_retry,
               {"「好き」「ふつう」「嫌い」のどれかで教えて。", "Please answer yes, so-so or no."});
    }
    if (!liking) return std::nullopt;

    taught.value = *liking;
    describe_word(exchange.mind.dictionary.words, taught);
    prompt(exchange, Status::ok, event::taught, {"「{}」を覚えたよ。", "I have learnt \"{}\"."});
    return taught;
}

}  // namespace kibun
