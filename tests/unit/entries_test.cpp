#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

bool entry_answers(const std::string& attributes, const std::string& message) {
    TestGhost ghost(("# reply\n" + attributes + "\nyes").c_str());
    REQUIRE(ghost.problems().empty());
    return ghost.hear(message) == "yes";
}

}  // namespace

TEST_CASE("primary and secondary keys gate a reply") {
    struct Case {
        const char* attributes;
        const char* fires;
        const char* misses;
    };
    for (const Case& each : std::initializer_list<Case>{
             {"@keys 森, forest", "ＦＯＲＥＳＴだ", "林"},
             {"＠キー　モリ、はやし", "ﾓﾘ", "森"},
             {"@keys /暗い\\s*林/", "暗い　林", "暗い森林"},
             {"@keys /dark\\s*(forest|wood){1,2}/i", "A DARK Wood", "dark"},
             {"@keys 森\n@and-any 夜, 怖い", "森が怖い", "森だ"},
             {"@keys 森\n@and-all 夜, 怖い", "夜の森が怖い", "森が怖い"},
             {"@keys 森\n@not-any 昼, 安全", "森だ", "昼の森"},
             {"@keys 森\n@not-all 昼, 安全", "昼の森", "昼の森は安全"},
             {"@keys art\n@whole-word", "modern art!", "start"},
             {"@keys 猫\n@whole-word", "子猫だ", "犬"},
             {"@keys ごめん\n@whole-message", "ごめんね…！", "ごめんください"},
             {"@keys 名前\n@question", "名前は何ですか。", "名前はタマ"},
         }) {
        CAPTURE(each.attributes);
        CHECK(entry_answers(each.attributes, each.fires));
        CHECK_FALSE(entry_answers(each.attributes, each.misses));
    }
    CHECK(entry_answers("@keys art", "start"));
}

TEST_CASE("a slot as a key is any word of that genre, unless it is negated") {
    TestGhost ghost(R"(# reply
@keys ${悪口}
ひどい)",
                    R"(word,pos,genre,forms
うざい,形容詞,悪口,うぜえ
猫,名詞,動物,)",
                    "NEGATION=1");
    CHECK(ghost.hear("うざかった") + ghost.hear("ウゼエ") == "ひどいひどい");
    CHECK((ghost.hear("うざくない") + ghost.hear("猫")).empty());
}

TEST_CASE("a mistake on a line does not make its `as` names mistakes too") {
    CHECK(TestGhost(R"(# talk
こより(無い顔): ${hour as h}
${h})")
              .problems() == Strings{"dict/main.txt:2: unknown-face"});
}

TEST_CASE("the seven operators work with all and with any") {
    for (const char* holds : {"2 eq 2", "2 neq 3", "3 gt 2", "2 gte 2", "2 lt 3", "2 lte 2", "input contains \"A\""}) {
        CAPTURE(holds);
        CHECK(entry_answers(std::string("@if ") + holds + " AND true", "a"));
        CHECK(entry_answers(std::string("@if false OR ") + holds, "a"));
        CHECK_FALSE(entry_answers(std::string("@if ") + holds + "\n@if false", "a"));
    }
    for (const char* fails : {"2 eq 3", "2 neq 2", "2 gt 2", "1 gte 2", "2 lt 2", "3 lte 2", "input contains \"b\""})
        CHECK_FALSE(entry_answers(std::string("@if ") + fails, "a"));
    CHECK(entry_answers("@if ３ー１ == 2", "a"));
}

TEST_CASE("more keys win, but a reply needs one in the newest message") {
    TestGhost ghost(R"(# reply
@keys 森
one
# reply
@keys 森, 夜
two
# reply
@keys 川
@and-any 魚
river)",
                    "", "SCAN_DEPTH=3");
    CHECK(ghost.hear("夜の森") == "two");
    CHECK(ghost.hear("魚").empty());
    CHECK(ghost.hear("川") == "river");
    ghost.hear("x");
    CHECK(ghost.hear("川").empty());
}

TEST_CASE("a talk with keys brings the subject up again") {
    TestGhost ghost(R"(# talk
plain
# talk
@keys 旅行
where to)");
    CHECK(ghost.talk() == "plain");
    ghost.hear("旅行に行く");
    CHECK(ghost.talk() == "where to");
    CHECK(ghost.talk() == "plain");
}

TEST_CASE("once, cooldown and chance limit firing, across restarts") {
    TestGhost ghost(
        R"(# OnA
@once
once
# OnB
@cooldown 2
b
# OnC
@cooldown 1h
c
# OnD
@chance 25%
d
# talk
t)");
    for (const char* event : {"OnA", "OnC", "OnB"}) CHECK(ghost.get(event).status == 200);
    ghost.restart();
    ghost.talk();
    for (const char* event : {"OnA", "OnB", "OnC"}) CHECK(ghost.get(event).status == 204);
    ghost.talk();
    ghost.now += 3600;
    CHECK(ghost.get("OnB").text + ghost.get("OnC").text + ghost.get("OnA").text == "bc");
    int fired = 0;
    for (int draw = 0; draw < 1000; ++draw) fired += ghost.get("OnD").status == 200 ? 1 : 0;
    CHECK(fired == Approx(250).margin(50));
}

TEST_CASE("lore goes in position order, and recursion obeys its depth and its two controls") {
    const auto lore_for = [](const std::string& first, const std::string& second, const std::string& ini) {
        return TestGhost((R"(# reply
${lore}
# lore
@keys 城
@position 3
)" + first + R"(
王の家
# lore
@keys 王
@position 2.5
)" + second + R"(
冠の人
# lore
@keys 冠
金)")
                             .c_str(),
                         "", ini)
            .hear("城");
    };
    CHECK(lore_for("", "", "") == "王の家");
    CHECK(lore_for("", "", "RECURSION_DEPTH=1") == "冠の人 王の家");
    CHECK(lore_for("", "", "RECURSION_DEPTH=2") == "金 冠の人 王の家");
    CHECK(lore_for("@prevent-recursion", "", "RECURSION_DEPTH=2") == "王の家");
    CHECK(lore_for("", "@exclude-recursion", "RECURSION_DEPTH=2") == "王の家");
}

TEST_CASE("the lore budget goes to higher scores, and always-on lore is outside it") {
    const char* blocks =
        R"(# reply
${lore}
# lore
@keys 甲
一一一一
# lore
@keys 甲, 乙
二二二二
# lore
@always
{{char}}と{{user}})";
    CHECK(TestGhost(blocks).hear("甲乙") == "一一一一 二二二二 こよりとユーザーさん");
    CHECK(TestGhost(blocks, "", "LORE_BUDGET_CAP=5").hear("甲乙") == "二二二二 こよりとユーザーさん");
    CHECK(TestGhost(blocks, "", "MAX_CONTEXT=100\nLORE_BUDGET_PERCENT=3").hear("甲乙") == "こよりとユーザーさん");
}

TEST_CASE("relationship stages follow affinity, and their toggles are saved") {
    TestGhost ghost(R"(# variables
@var affinity = 0 in 0..100
# OnGift
@do affinity += reference0
# talk
@id early
formal
# talk
@id trust
@off
open
# when
@on change affinity
@if affinity < 26
@do enable("early"); disable("trust")
# when
@on change affinity
@if affinity >= 26 AND affinity < 51
@do enable("trust"); disable("early"))");
    ghost.get("OnGift", {"25"});
    CHECK(ghost.talk() == "formal");
    ghost.get("OnGift", {"1"});
    ghost.restart();
    CHECK(ghost.talk() + ghost.talk() == "openopen");
    ghost.get("OnGift", {"-1"});
    CHECK(ghost.talk() == "formal");
}

TEST_CASE("a secret waits for its keyword and for the day after day 3") {
    TestGhost ghost(R"(# reply
@keys Kimika, class rep
@if day_count > 3
secret
# reply
hm)");
    for (int day = 1; day <= 3; ++day, ghost.now += seconds_per_day) CHECK(ghost.hear("the class rep") == "hm");
    CHECK(ghost.hear("hello") == "hm");
    CHECK(ghost.hear("kimika?") == "secret");
}

TEST_CASE("behaviours run on boot and on each turn, and a circle of them ends") {
    TestGhost ghost(
        R"(# variables
@var a = 0
@var b = 0
@var boots = 0
# when
@on boot
@do boots += 1
# when
@on turn
@do a += 1
# when
@on change a
@do b += 1
# when
@on change b
@do a += 1
changed)");
    ghost.get("OnFirstBoot");
    ghost.get("OnBoot");
    CHECK(ghost.variable("boots") == "1");
    CHECK(ghost.hear("x") == "changed");
    CHECK(ghost.variable("a") + ghost.variable("b") == "21");
}

TEST_CASE("another ghost is heard without its tags, answered by name, and let go after a few turns") {
    TestGhost ghost(R"(# reply
<${input}>
# talk
@to
@priority 1
やあ${partner}
# talk
alone)");
    for (int turn = 0; turn < 3; ++turn) {
        const Reply reply = ghost.get("OnCommunicate", {"さくら", "\\0\\s[5]こん\\w9にちは\\![raise,OnX]\\e"});
        CHECK(reply.text == "<こんにちは>");
        CHECK(reply.header("Reference0") == "さくら");
    }
    CHECK(ghost.get("OnCommunicate", {"さくら", "まだ？"}).header("Reference0").empty());
    CHECK(ghost.get("OnCommunicate", {"user", "やあ"}).header("Reference0").empty());
    CHECK(ghost.talk() == "alone");
    ghost.notify("otherghostname", {"まゆら\x01"
                                    "0\x01"
                                    "10"});
    const Reply opening = ghost.get("OnAITalk");
    CHECK(opening.text + opening.header("Reference0") == "やあまゆらまゆら");
}

TEST_CASE("NEGATION hears inflected forms and flips negated words") {
    const std::string table =
        R"(word,pos,value
嬉しい,形容詞,3
楽しい,形容詞,2
好き,形容動詞,4
疲れる,動詞,-1
like,verb,5)";
    for (const auto& [message, with, without] :
         std::initializer_list<std::tuple<const char*, int, int>>{{"嬉しかった", 3, 0},
                                                                  {"好きじゃない", -4, 4},
                                                                  {"楽しくなかった", -2, 0},
                                                                  {"好きではありません", -4, 4},
                                                                  {"疲れました", -1, 0},
                                                                  {"疲れてない", 1, 0},
                                                                  {"I don't like it", -5, 5},
                                                                  {"she liked it", 5, 0},
                                                                  {"No. I like it", 5, 5},
                                                                  {"嬉しいけど好きじゃない", -1, 7}}) {
        CAPTURE(message);
        for (const bool on : {true, false}) {
            TestGhost ghost("", table, on ? "NEGATION=1" : "");
            ghost.hear(message);
            CHECK(ghost.mood() == (on ? with : without));
        }
    }
}

TEST_CASE("the user steers the topic with HEARD_TOPICS, and the author by assigning it") {
    const char* blocks =
        R"(# talk
${食べ物}
# OnSet
@do topic = reference0
# reply
${heard("場所")}/${heard_value})";
    const std::string table =
        R"(word,genre,title,value
海,場所,夏,2
スイカ,食べ物,夏,0
鍋,食べ物,冬,0
ご飯,食べ物,一般,0)";
    TestGhost deaf(blocks, table);
    deaf.hear("海に行った");
    CHECK(deaf.talk() == "ご飯");
    TestGhost ghost(blocks, table, "HEARD_TOPICS=1");
    CHECK(ghost.hear("海に行った") == "海/2");
    CHECK(ghost.talk() == "スイカ");
    ghost.get("OnSet", {"冬"});
    CHECK(ghost.talk() == "鍋");
    CHECK(ghost.get("OnSet", {"秋"}).header("ErrorLevel") == "error");
    ghost.get("OnSet", {""});
    CHECK(ghost.talk() == "ご飯");
}

TEST_CASE("a gate that reads lore fires none of it") {
    TestGhost ghost(R"(# variables
@var n = 0
# lore
@once
@if lore == ""
@do n += 1
tale${part of it}
# part of it
@if lore != "zzz"
!
# talk
@if lore contains "tale"
${part of it}
# OnTell
${lore})");
    CHECK(ghost.talk() == "!");
    CHECK(ghost.variable("n") == "0");
    CHECK(ghost.get("OnTell").text == "tale!");
}

TEST_CASE("each call of a block rolls its chance afresh") {
    for (const char* gate : {"@chance 50%", "@if random(2) == 0"}) {
        TestGhost ghost(Files{{"dict/a.txt", std::string(R"(# talk
${m}${m}${m}${m}${m}${m}.
# m
)") + gate + "\nx"}});
        std::set<std::string> said;
        for (int talk = 0; talk < 40; ++talk) said.insert(ghost.talk());
        CHECK(said.size() >= 4);
    }
}

TEST_CASE("keys take comments, quotes and kana as an IME types them") {
    TestGhost ghost(
        R"(# reply
@keys 森　// memo
1
# reply
@keys 海 ／／ a, memo
2
# reply
@keys ＂a,b＂
3
# reply
@keys /ｶﾞｽ+/
4
# reply
@keys http://a
5)");
    std::string said;
    for (const char* line : {"森", "海", "a,b", "ガス", "ｶﾞｽ", "http://a", "memo"}) said += ghost.hear(line);
    CHECK(said == "123445");
}

TEST_CASE("a regex key may have full-width slashes") {
    CHECK(TestGhost(R"(# reply
@keys ／暗い\s*林／
ok)")
              .hear("暗い 林") == "ok");
}

TEST_CASE("a regex that outgrows the matcher's first block of stack still matches") {
    std::string line;
    for (int count = 0; count < 500; ++count) line += "ab";
    CHECK(TestGhost(R"(# reply
@keys /^(a.)+c/
ok)")
              .hear(line + "c") == "ok");
}

}  // namespace kibun::test
