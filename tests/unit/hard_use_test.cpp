// Edits under a running ghost, odd clocks, hostile messages and what SSP really sends.

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

TEST_CASE("@once stays fired when its @id is added or shared") {
    TestGhost ghost("# OnGift\n@once\nA gift.");
    CHECK(ghost.get("OnGift").text == "A gift.");
    for (const char* edited : {R"(
# OnGift
@once
@id gift
A gift.
)",
                               R"(
# OnGift
@once
@id gift
A gift.

# OnOther
@id gift
Another.
)"}) {
        ghost.unload();
        ghost.folder.write("dict/main.txt", edited);
        ghost.restart();
        CHECK(ghost.get("OnGift").status == 204);
    }
}

TEST_CASE("a half-saved range or kibun.ini clamps nothing for good") {
    const std::string whole = R"(
# variables
@var coins = 0 in 0..1000

# OnSet
@do coins = 700; senti = 497
)";
    const std::string ini = "LIVE_RELOAD=1\nMAX_SENTI=500";
    TestGhost ghost(Files{{"dict/a.txt", whole}, {"kibun.ini", ini}});
    ghost.get("OnSet");
    ghost.folder.write("dict/a.txt", "# variables\n@var coins = 0 in 0..10");
    ghost.folder.write("kibun.ini", "");
    ghost.tick(6);
    CHECK(ghost.variable("coins") == "10");
    ghost.folder.write("dict/a.txt", whole);
    ghost.folder.write("kibun.ini", ini);
    ghost.tick(6);
    CHECK(ghost.variable("coins") == "700");
    CHECK(ghost.mood() == 497);
}

TEST_CASE("a clock that steps back over midnight counts no day twice") {
    TestGhost ghost("# talk\n${day_count}");
    CHECK(ghost.talk() == "1");
    ghost.now += seconds_per_day;
    CHECK(ghost.talk() == "2");
    ghost.now -= seconds_per_day;
    CHECK(ghost.talk() == "2");
    ghost.now += seconds_per_day;
    CHECK(ghost.talk() == "2");
}

TEST_CASE("the start of summer time passes no time") {
    TestGhost ghost(R"(
# OnTea
@cooldown 30m
@after 30m -> OnLeft
Tea.

# OnLeft
${time_left("OnLeft")}
)");
    ghost.engine().mind().set_utc_offset(0);
    CHECK(ghost.get("OnTea").text == "Tea.");
    ghost.restart();
    ghost.now += seconds_per_hour;
    ghost.engine().mind().set_utc_offset(seconds_per_hour);
    CHECK(ghost.get("OnTea").status == 204);
    CHECK(ghost.get("OnLeft").text == "1800");
}

TEST_CASE("a taught genre hides no part of speech or built-in, and a lesson takes nothing from a word") {
    TestGhost ghost(R"(
# OnNoun
${noun}

# OnSweet
${sweet} <${memory}>
)",
                    "word,pos,genre\ncake,noun,sweet\n");
    const auto teach = [&](const std::string& word, const std::string& genre) {
        ghost.get("OnTeach", {word});
        ghost.get("OnTeach", {word, genre});
        ghost.get("OnTeach", {word, genre, "yes"});
    };
    teach("zork", "noun");
    teach("blip", "memory");
    teach("cake", "food");
    ghost.restart();
    REQUIRE_THAT(ghost.folder.read("var/learned.csv"), Catch::Contains("zork") && Catch::Contains("food"));
    std::string nouns;
    for (int round = 0; round < 40; ++round) nouns += ghost.get("OnNoun").text;
    CHECK_THAT(nouns, Catch::Contains("cake"));
    CHECK(ghost.get("OnSweet").text == "cake <>");
}

TEST_CASE("a message that is costly to match does not spoil the idle talk") {
    std::string blocks = "# talk\nplain\n";
    for (int number = 0; number < 10; ++number)
        blocks += "# talk\n@keys /.*(猫|犬)" + std::to_string(number) + "/\nkeyed\n";
    TestGhost ghost(blocks.c_str());
    std::string pasted;
    for (int number = 0; number < 1000; ++number) pasted += "あ";
    ghost.hear(pasted);
    CHECK(ghost.talk() == "plain");
    ghost.restart();
    CHECK(ghost.talk() == "plain");
}

TEST_CASE("mood, keys and ELIZA hear a message alike") {
    const auto [message, word] = GENERATE(table<std::string, bool>(
        {{"パンを買った", true}, {"パンクした", false}, {"好きだ", true}, {"好きじゃない", false}}));
    const std::string words = "word,pos,genre,value\nパン,名詞,good,3\n好き,形容動詞,good,3\n";
    const std::string ini = "NEGATION=1";
    TestGhost keys("# reply\n@keys ${good}\nyes", words, ini);
    TestGhost eliza(Files{{"dict/a.csv", words}, {"kibun.ini", ini}, {"dict/a.eliza", R"(
key: @good
decomp: * @good *
reasmb: yes
)"}});
    CAPTURE(message);
    CHECK((keys.hear(message) == "yes") == word);
    CHECK((eliza.hear(message) == "yes") == word);
    CHECK((keys.mood() > 0) == word);
}

TEST_CASE("quotes, colons and a Japanese word do not upset keys or ELIZA") {
    TestGhost ghost(Files{{"dict/a.txt", "# reply\n@keys “good night”\nSleep well."}, {"dict/a.eliza", R"(
key: need
decomp: i need *
reasmb: Why do you need (1) now?
)"}});
    CHECK(ghost.hear("\"I need tea\"") == "Why do you need tea now?");
    CHECK(ghost.hear("I need: tea") == "Why do you need tea now?");
    CHECK(ghost.hear("I need 抹茶") == "Why do you need 抹茶 now?");
    CHECK(ghost.hear("Well, good night") == "Sleep well.");
}

TEST_CASE("an ELIZA memory goes stale") {
    TestGhost ghost(Files{{"dict/a.eliza", R"(
key: my
decomp: $ * my *
reasmb: Earlier you spoke of your (2).
decomp: *
reasmb: I see.

key: xnone
decomp: *
reasmb: Go on.
)"}});
    ghost.hear("I lost my hat");
    CHECK(ghost.hear("hm") == "Earlier you spoke of your hat.");
    ghost.hear("I lost my hat");
    ghost.now += seconds_per_day;
    CHECK(ghost.hear("hm") == "Go on.");
}

TEST_CASE("what SSP sends is read as UKADOC says") {
    TestGhost ghost(R"(
# variables
@var n = 0

# OnAsk
Your name?
>? username

# OnClose
Goodbye.

# OnMenu
> Yes, at 7:30 -> OnMenu

# OnSurfaceChange
@do n = 1 / n

# my block
Mine.

# OnHour
It is ${hour}.

# talk
Idle.
)",
                    "", "TALK_INTERVAL=1\nTALK_INTERVAL_ADDITION=0");
    SECTION("a skipped script never opened its input box") {
        ghost.get("OnAsk");
        ghost.get("OnBalloonBreak");
        CHECK(ghost.tick(70).text == "Idle.");
    }
    SECTION("changing ghosts says the farewell, and does not quit") {
        const Reply farewell = ghost.get("OnGhostChanging", {"Other"});
        CHECK(farewell.text == "Goodbye.");
        CHECK_THAT(farewell.script, !Catch::Contains("\\-"));
    }
    SECTION("a double click does not replace the farewell") {
        ghost.get("OnClose");
        CHECK(ghost.get("OnMouseDoubleClick", {"0", "0", "0", "0", "", "0"}, "Status: talking\r\n").status == 204);
    }
    SECTION("a label keeps its comma and colon") {
        CHECK_THAT(ghost.get("OnMenu").script, Catch::Contains("\\q[\"Yes, at 7:30\","));
    }
    SECTION("a mistake in a block without speech opens no balloon") {
        const Reply reply = ghost.get("OnSurfaceChange");
        CHECK(reply.status == 204);
        CHECK_FALSE(reply.header("ErrorDescription").empty());
    }
    SECTION("raise runs any block, and embed gives a fragment") {
        CHECK(ghost.get("my block").status == 204);
        CHECK(ghost.get("my block", {}, "SenderType: internal,raise\r\n").text == "Mine.");
        const Reply embedded = ghost.get("my block", {}, "SenderType: embed\r\n");
        CHECK(embedded.text == "Mine.");
        CHECK_THAT(embedded.script, !Catch::Contains("\\e"));
    }
    SECTION("online is busy") {
        for (int second = 0; second < 70; ++second, ++ghost.now)
            CHECK(ghost.get("OnSecondChange", {"1", "0", "0", "1"}, "Status: online\r\n").status == 204);
    }
    SECTION("a late time signal is dropped") {
        CHECK(ghost.get("OnHourTimeSignal").status == 204);
        ghost.now += 51 * seconds_per_minute;
        CHECK(ghost.get("OnHourTimeSignal").text == "It is 13.");
    }
}

}  // namespace
}  // namespace kibun::test
