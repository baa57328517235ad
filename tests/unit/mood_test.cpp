#include "mind/mood.h"

#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* valued_words = R"(word,genre,value
A,甲,3
B,乙,5
好き,気持ち,4
嫌い,気持ち,-4
最悪,気持ち,-9)";
constexpr const char* reconciliation = R"(# talk
${甲}と${乙}は仲直りしたかな)";

}  // namespace

TEST_CASE("words worth 3 and 5 take the mood from 23 to 31") {
    TestGhost ghost(reconciliation, valued_words);
    ghost.set_mood(23);
    CHECK(ghost.talk() == "AとBは仲直りしたかな");
    CHECK(ghost.mood() == 31);
    CHECK(ghost.engine().mind().level() == 2);
}

TEST_CASE("the adjustment is that of the level at which the request began") {
    TestGhost ghost(reconciliation, valued_words, "P1_SENTI_ADJUSTMENT=-4\nP2_SENTI_ADJUSTMENT=-20");
    ghost.set_mood(23);
    ghost.talk();
    CHECK(ghost.mood() == 27);
}

TEST_CASE("a level begins strictly beyond its threshold") {
    const Parameters defaults;
    const std::vector<std::pair<int, int>> levels{{0, 0},    {10, 0},   {11, 1},   {30, 1},   {31, 2},   {50, 2},
                                                  {51, 3},   {70, 3},   {71, 4},   {90, 4},   {91, 5},   {-10, 0},
                                                  {-11, -1}, {-20, -1}, {-21, -2}, {-40, -2}, {-41, -3}, {-60, -3},
                                                  {-61, -4}, {-80, -4}, {-81, -5}};
    for (const auto& [mood, level] : levels) CHECK(level_of(mood, defaults) == level);
    for (int level = -5; level <= 5; ++level)
        CHECK(adjustment_of(level, defaults) == (level > 2 ? -3 : level < -2 ? 3 : 0));
}

TEST_CASE("the mood is clamped once, after the whole sum") {
    TestGhost ghost(R"(# OnUp
好き好き好き
# OnBoth
好き好き好き最悪
# OnSet
@do senti = -999
${senti} ${emotion})",
                    valued_words, "MAX_SENTI=95");
    ghost.set_mood(90);
    ghost.get("OnBoth");
    CHECK(ghost.mood() == 90 + 12 - 9 - 3);
    ghost.get("OnUp");
    CHECK(ghost.mood() == 95);
    CHECK(ghost.get("OnSet").text == "-95 -5");
}

TEST_CASE("only heard, slot and literal words count, and each once") {
    TestGhost ghost(R"(
# variables
@var liked = "好き"
# OnRepeat
${甲 as a}と${a}、${liked}、${reference0}
> 好き -> OnRepeat
# reply
${input}って？
# homeurl
@resource
好き
)",
                    valued_words);
    ghost.get("OnRepeat", {"最悪"});
    CHECK(ghost.mood() == 3);
    CHECK(ghost.hear("好き") == "好きって？");
    CHECK(ghost.mood() == 7);
    ghost.set_mood(60);
    CHECK(ghost.get("homeurl").script == "好き");
    ghost.get("OnUnknown");
    CHECK(ghost.mood() == 60);
}

TEST_CASE("a sentence is chosen by level, then toward 0, then by nearness") {
    TestGhost ghost(
        R"(# OnA
@mood 4
四
# OnA
@mood 2
二
# OnA
零
# OnA
@mood -3
負三
# OnB
@mood 4
四
# OnB
@mood -2
負二)");
    const std::vector<std::tuple<int, std::string, std::string>> cases{{95, "四", "四"},    {60, "二", "四"},
                                                                       {20, "零", "負二"},  {0, "零", "負二"},
                                                                       {-30, "零", "負二"}, {-90, "負三", "負二"}};
    for (const auto& [mood, a, b] : cases) {
        ghost.set_mood(mood);
        CHECK(ghost.get("OnA").text == a);
        ghost.set_mood(mood);
        CHECK(ghost.get("OnB").text == b);
    }
}

TEST_CASE("a level whose talks were all among the last ten gives way") {
    TestGhost ghost(R"(# talk
@mood 2
上機嫌
# talk
@lines
一
二
三
# talk
@mood -5
激怒)");
    ghost.set_mood(35);
    std::vector<int> cheerful;
    for (int talk = 0; talk < 30; ++talk) {
        const std::string said = ghost.talk();
        CHECK(said != "激怒");
        if (said == "上機嫌") cheerful.push_back(talk);
    }
    CHECK(cheerful == std::vector{0, 11, 22});
}

TEST_CASE("the sum of heard and composed words picks the response event") {
    TestGhost ghost(R"(
# reply
@keys 天気
最悪だね
# reply
@keys 猫
猫だね
# Mae.ResponseAgainst
むっ、${reply}好き好き好き
# Mae.ResponseAgainst
知らない
# Mae.ResponseFollow
うん、${reply}
)",
                    valued_words);
    CHECK(ghost.hear("猫") == "うん、猫だね");
    CHECK(ghost.hear("好きで嫌いな猫") == "うん、猫だね");
    // The frame's own words outweigh the rest, and still the event is Against.
    CHECK(ghost.hear("好きな天気") == "むっ、最悪だね好き好き好き");
    CHECK(ghost.mood() == 4 - 9 + 12);
    for (int time = 0; time < 4; ++time) CHECK(ghost.hear("嫌いな猫") == "むっ、猫だね好き好き好き");

    const std::set<std::string> with_nothing_composed{ghost.hear("嫌い"), ghost.hear("嫌い")};
    CHECK(with_nothing_composed.contains("知らない"));
}

TEST_CASE("with no response block the composed text goes out alone, and heard words count even in silence") {
    TestGhost ghost(R"(# reply
@keys 猫
にゃあ
# Mae.ResponseFollow
うん)",
                    valued_words);
    CHECK(ghost.hear("猫") == "にゃあ");
    CHECK(ghost.hear("犬") == "うん");
    CHECK(ghost.get("OnCommunicate", {"user", "最悪"}).status == 204);
    CHECK(ghost.mood() == -9);
}

}  // namespace kibun::test
