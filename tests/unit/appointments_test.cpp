// What one request leaves for a later one: chains, timers, expectations, facts and the last talk.

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

TEST_CASE("a timer is saved, waits until the ghost is free, and rings once") {
    TestGhost ghost(R"(
# OnTea
@after 1m -> ready(reference0)

# OnStop
@cancel ready

# OnAsk
Which?
> This -> OnStop

# ready
${input} is ready.
)",
                    "", "TALK_INTERVAL=0");
    ghost.get("OnTea", {"Tea"});
    ghost.restart();
    CHECK(ghost.tick(59).status == 204);
    SECTION("it rings") {
        ghost.get("OnAsk");
        CHECK(ghost.tick(5).status == 204);
        ghost.get("OnChoiceTimeout");
        CHECK(ghost.tick(5).text == "Tea is ready.");
    }
    SECTION("it is cancelled") {
        ghost.get("OnStop");
    }
    CHECK(ghost.tick(120).status == 204);
}

TEST_CASE("the next talk is saved, and the last one is repeated as it was spoken") {
    TestGhost ghost(R"(
# talk
sakura(5): Part ${random(1000000)}.
@next second part("two")

# second part
Part ${input}.

# OnAgain
${last_talk}
)");
    const Reply first = ghost.get("OnAITalk");
    CHECK(ghost.get("OnAgain").script == first.script);
    ghost.restart();
    CHECK(ghost.talk() == "Part two.");
    CHECK(ghost.talk() != "Part two.");
}

TEST_CASE("an expectation takes one message, and lapses") {
    TestGhost ghost(R"(
# OnAsk
猫は好き？
@expect 猫の答え

# 猫の答え
@if input contains "うん"
やっぱり！

# reply
@keys うん
なにが？

# reply
@first
@keys 助けて
どうしたの？

# reply
ふーん。

# talk
ひとりごと。
)");
    ghost.get("OnAsk");
    SECTION("answered") {
        CHECK(ghost.hear("うん") == "やっぱり！");
    }
    SECTION("something else is said") {
        CHECK(ghost.hear("雨だ") == "ふーん。");
    }
    SECTION("@first comes before it") {
        CHECK(ghost.hear("うん、助けて") == "どうしたの？");
    }
    SECTION("time passes") {
        ghost.now += 301;
    }
    SECTION("the ghost talks of something else") {
        ghost.talk();
    }
    ghost.hear("あ");
    CHECK(ghost.hear("うん") == "なにが？");
}

TEST_CASE("an ELIZA reply can assign its captures and expect") {
    TestGhost ghost(Files{{"dict/a.txt", R"(
# variables
@var need = ""

# why
So that is why you need ${need}.
)"},
                          {"dict/a.eliza", R"(
key: need
decomp: * i need *
reasmb: Why (2)?
@do need = match(2)
@expect why
)"}});
    CHECK(ghost.hear("I need Tea") == "Why Tea?");
    CHECK(ghost.hear("I am cold") == "So that is why you need Tea.");
}

TEST_CASE("facts are saved with their days, stay text, and are bounded") {
    TestGhost ghost(R"(
# OnTell
@do remember(reference0, reference1, if(reference2, date(reference2), 0))

# OnForget
@do forget(reference0)

# OnAsk
<${recall(reference0)}>

# OnList
${length(facts())} ${plans()} ${today - fact_day(plans()[0])}
)");
    ghost.get("OnTell", {"ネコ", "\\-タマ"});
    ghost.get("OnTell", {"trip", "Nara", "5/3"});
    ghost.get("OnTell", {"exam", "maths", "4/9"});
    ghost.now += 2 * seconds_per_day;
    ghost.restart();
    CHECK_THAT(ghost.get("OnAsk", {"ねこ"}).script, Catch::Contains(R"(<\\-タマ>)"));
    CHECK(ghost.get("OnList").text == "3 exam, trip 2");
    ghost.get("OnForget", {"trip"});
    CHECK(ghost.get("OnAsk", {"trip"}).text == "<>");
    for (int number = 0; number < 499; ++number) ghost.get("OnTell", {std::to_string(number), "x"});
    CHECK(ghost.get("OnAsk", {"ねこ"}).text == "<>");
    CHECK(ghost.get("OnAsk", {"exam"}).text == "<maths>");
}

TEST_CASE("strokes in a row are counted, at the author's threshold") {
    TestGhost ghost("# OnStroke\n${stroke_count}", "", "STROKE_MOVES=2\nSTROKE_RESET=10");
    const auto stroke = [&](const std::string& part) {
        CHECK(ghost.get("OnMouseMove", {"0", "0", "0", "0", part}).status == 204);
        return ghost.get("OnMouseMove", {"0", "0", "0", "0", part}).text;
    };
    CHECK(stroke("Head") == "1");
    CHECK(stroke("Head") == "2");
    CHECK(stroke("Face") == "1");
    ghost.now += 11;
    CHECK(stroke("Face") == "1");
}

TEST_CASE("a block takes a notification, sets headers, and translates without spoiling tags") {
    TestGhost ghost(R"(
# variables
@temp installed = []

# installedghostname
@do installed = references

# OnMark
@do header("Marker", installed[1]); header("BalloonOffset", "0,10"); header("Reference1", "x")
Here.

# OnTranslate
${replace(input, "s", "z")}
)");
    ghost.notify("installedghostname", {"A", "B"});
    const Reply marked = ghost.get("OnMark");
    CHECK(marked.header("Marker") == "B");
    CHECK(marked.header("BalloonOffset") == "0,10");
    CHECK(marked.header("Reference1") == "x");
    CHECK(ghost.get("OnTranslate", {R"(\0\s[5]yes \\s[1]\e)"}).script == R"(\0\s[5]yez \\z[1]\e)");
}

TEST_CASE("a style rewrites its speaker's own words, and the author's blocks override the standard ones") {
    TestGhost ghost(Files{{"dict/standard/a.txt", R"(
# reply
${std.agree}${input}

# std.agree
標準だね。

# std.other
そっちだね。
)"},
                          {"dict/own.txt", R"(
# std.agree
そっちだね。\![raise,そっち]

# base
@style
だね$ -> じゃな

# voice
@style sakura
@from base
そっち -> そなた

# talk
${std.other}
kero: そっちだね。
)"}});
    REQUIRE(ghost.problems().empty());
    CHECK(ghost.talk() == "そなたじゃな。 そっちだね。");
    for (int round = 0; round < 3; ++round) {
        const Reply reply = ghost.get("OnCommunicate", {"user", "そっちだね。"});
        CHECK(reply.text == "そなたじゃな。そっちだね。");
        CHECK_THAT(reply.script, Catch::Contains(R"(\![raise,そっち])"));
    }
}

}  // namespace
}  // namespace kibun::test
