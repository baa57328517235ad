#include "hearing/japanese/lexicon.h"

#include <cstring>

#include "base/limits.h"
#include "hearing/japanese/japanese_analyser.h"
#include "hearing/japanese/tokeniser.h"
#include "support/catch.h"
#include "support/hearer.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

const std::string& lexicon_bytes() {
    static const std::string bytes = read_whole(source_path("dict/ja/japanese.lexicon"));
    return bytes;
}

const japanese::Lexicon& real_lexicon() {
    static const japanese::Lexicon lexicon(lexicon_bytes());
    return lexicon;
}

std::string lemmas_heard(const Hearer& hearer, std::string_view text) {
    std::string lemmas;
    for (const HeardToken& token : hearer.hear(text).tokens) lemmas += (lemmas.empty() ? "" : " ") + token.lemma;
    return lemmas;
}

std::string table_words_heard(const Hearer& hearer, std::string_view text) {
    std::string found;
    for (const FoundWord& each : hearer.hear(text).words)
        found += (found.empty() ? "" : " ") + std::string(each.negated ? "-" : "") +
                 std::string(hearer.ghost.dictionary.words.text(each.word));
    return found;
}

}  // namespace

TEST_CASE("casual spellings are heard as their words") {
    const Hearer hearer = japanese_hearer({});
    const auto [text, lemmas] = GENERATE(table<const char*, const char*>({
        {"猫が魚を食べた", "猫 が 魚 を 食べる"},
        {"あたまいたい", "頭 痛い"},
        {"かぜひいた", "風邪 引く"},
        {"すまほこわれた", "スマホ 壊れる"},
        {"ﾑﾘ", "無理"},
        {"できんかった", "できる ない"},
        {"わからへん", "分かる ぬ"},
        {"ねむーーーい", "眠い"},
        {"つかれたぁぁぁ", "疲れる"},
        {"ありがとー", "ありがとう"},
        {"こんにちほ", "こんにちは"},
        {"つかれあt", "疲れる"},
        {"ohayou", "おはよう"},
        {"寝坊したｗｗｗ", "寝坊 する 笑"},
        {"落ちた(´；ω；｀)", "落ちる 😢"},
        {"👍🏻👍🏻", "👍"},
    }));
    CHECK(lemmas_heard(hearer, text) == lemmas);
}

TEST_CASE("a token has its reading, and a genre and title from the tables or else the lexicon") {
    const Hearer hearer = japanese_hearer({{"dict/a.csv", R"(word,pos,genre,title
猫,名詞,家族,おうち)"}});
    const std::vector<HeardToken> tokens = hearer.hear("猫とパスタを食べた").tokens;
    REQUIRE(tokens.size() == 5);
    CHECK(tokens[0].genre + tokens[0].title == "家族おうち");
    CHECK(tokens[2].genre + tokens[2].title == "食べ物料理");
    CHECK(tokens[4].reading == "たべた");
    CHECK_FALSE(hearer.hear("ヌポポザ").tokens.at(0).known);
}

TEST_CASE("table words join the lexicon and inflect, and are found only as whole words") {
    const Hearer hearer = japanese_hearer({{"dict/a.csv", R"(word,pos,value
パン,名詞,1
鯛,名詞,1
ヌポる,動詞,1
腹が立つ,動詞,-3
楽しい,形容詞,3
好き,形容動詞,3
元気,名詞,2)"},
                                           {"var/learned.csv", R"(word,value
ぽよぬぴ,2)"}});
    CHECK(table_words_heard(hearer, "パンダとパンを食べたい") == "パン");
    CHECK(table_words_heard(hearer, "ぽよぬぴが好きです") == "ぽよぬぴ 好き");
    CHECK(table_words_heard(hearer, "腹が立った") == "腹が立つ");
    CHECK(table_words_heard(hearer, "たのしくなかった") == "-楽しい");
    CHECK(table_words_heard(hearer, "好きだとは思わない") == "-好き");
    CHECK(table_words_heard(hearer, "元気がない") == "-元気");
    CHECK(hearer.hear("昨日はヌポらなかった").frame().predicate == "ヌポる");
    CHECK(hearer.ghost.analyser->find_words("パンダは楽しかった", hearer.ghost.dictionary.words).size() == 1);
}

TEST_CASE("a cut or garbled lexicon gives broken-lexicon and the plain rules") {
    std::string bytes = lexicon_bytes();
    SECTION("empty") {
        bytes.clear();
    }
    SECTION("cut in its header") {
        bytes.resize(20);
    }
    SECTION("cut") {
        bytes.resize(bytes.size() / 2);
    }
    SECTION("one bit changed") {
        bytes[bytes.size() / 2] ^= 1;
    }
    const TempFolder folder({{"dict/japanese.lexicon", bytes}, {"dict/a.csv", R"(word
猫)"}});
    const Hearer hearer{compile_ghost(read_ghost_files(folder.path()))};
    REQUIRE(hearer.ghost.dictionary.diagnostics.size() == 1);
    CHECK(hearer.ghost.dictionary.diagnostics[0].problem->code == "broken-lexicon");
    CHECK(hearer.ghost.dictionary.diagnostics[0].file == "dict/japanese.lexicon");
    CHECK(hearer.hear("猫ですか").tokens.empty());
    CHECK(hearer.hear("猫ですか").words.size() == 1);
}

TEST_CASE("the lexicon can be replaced while it is in use") {
    const TempFolder folder({{"dict/japanese.lexicon", lexicon_bytes()}});
    const Hearer hearer{compile_ghost(read_ghost_files(folder.path()))};
    folder.write("dict/japanese.lexicon", "half of an update");
    CHECK(hearer.hear("猫を見た").frame().predicate == "見る");
}

TEST_CASE("a lexicon that is garbled under a right checksum still gives tokens that cover the text") {
    std::string bytes = lexicon_bytes();
    std::uint64_t noise = 1;
    for (std::size_t at = bytes.size() / 10; at < bytes.size(); at += static_cast<std::size_t>(noise % 23) + 1) {
        noise = noise * 6364136223846793005U + 1442695040888963407U;
        bytes[at] = static_cast<char>(noise >> 56);
    }
    const std::uint64_t sum =
        japanese::Lexicon::checksum(std::string_view(bytes).substr(japanese::Lexicon::body_start));
    std::memcpy(&bytes[japanese::Lexicon::body_start - sizeof sum], &sum, sizeof sum);
    const JapaneseAnalyser analyser(std::make_unique<japanese::Lexicon>(bytes), {}, "");
    const Utterance heard = analyser.analyse("昨日は友達とカレーを食べに行ったけど、おいしくなかった。", WordTable());
    Id end = 0;
    for (const HeardToken& token : heard.tokens) CHECK(token.begin == std::exchange(end, token.end));
    CHECK(end == heard.text.folded().size());
}

TEST_CASE("the work of tokenising grows as the message does") {
    const std::string piece =
        GENERATE(as<std::string>(), "あ", "ア", "あー", "の", "っ", "1", "a", "(", "昨日は雨だったけど");
    const auto steps_for = [&](std::size_t bytes) {
        std::string text;
        while (text.size() < bytes) text += piece;
        std::size_t steps = 0;
        japanese::tokenise(FoldedText(text), real_lexicon(), WordTable(), &steps);
        return steps;
    };
    CAPTURE(piece);
    CHECK(steps_for(limits::heard_bytes) <= steps_for(limits::heard_bytes / 16) * 18);
}

TEST_CASE("the nouns for a word game are common ones with that first kana") {
    const std::vector<LexiconNoun> nouns = standard_hearer("ja").ghost.analyser->nouns_starting_with("り");
    CHECK(nouns.size() >= 5);
    CHECK(std::all_of(nouns.begin(), nouns.end(),
                      [](const LexiconNoun& each) { return each.reading.starts_with("り"); }));
    CHECK(std::any_of(nouns.begin(), nouns.end(), [](const LexiconNoun& each) { return each.word == "りんご"; }));
}

}  // namespace kibun::test
