// Who has the floor: what holds speech back, and what waiting speech may join or replace.
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* talkative = "TALK_INTERVAL=0\nTALK_INTERVAL_DETAIL=5\nTALK_INTERVAL_ADDITION=0\nAUTO_WAIT=0\n";

}  // namespace

TEST_CASE("a link is no input box, whatever its address") {
    TestGhost ghost(R"(# talk
x
# OnClose
\![open,browser,https://box.example/input])",
                    "", talkative);
    CHECK(ghost.get("OnClose").script.ends_with("\\-\\e"));
    CHECK(ghost.tick(5).text == "x");
}

TEST_CASE("an input box whose id is an event is closed by that event") {
    TestGhost ghost(R"(# talk
x
# OnAsk
\![open,inputbox,OnName,-1])",
                    "", talkative);
    ghost.get("OnAsk");
    CHECK(ghost.tick(10).status == 204);
    ghost.get("OnName", {"Sam"});
    CHECK(ghost.tick().text == "x");
}

TEST_CASE("the talk box holds idle talk back for two minutes, and the mouse not at all") {
    TestGhost ghost(R"(# talk
x
# OnChat
\![open,communicatebox]
# OnMouseWheel
y)",
                    "", talkative);
    const std::string status = GENERATE("", "Status: opening(communicate),balloon(0=0)\r\n");
    const auto tick = [&](const std::string& header) {
        return ghost.get("OnSecondChange", {"1", "0", "0", "1"}, header);
    };
    ghost.get("OnChat");
    CHECK(ghost.get("OnMouseWheel", {}, status).text == "y");
    for (int second = 0; second < 120; ++second) REQUIRE(tick(status).status == 204);
    CHECK(tick(status).text == "x");
    for (int second = 0; second < 130; ++second) REQUIRE(tick("Status: opening(communicate/input)\r\n").status == 204);
}

TEST_CASE("an author's \\e hides no speech that waits") {
    TestGhost ghost(R"(# OnBoot
a\ez
# when
@on boot
b\e
# when
@on boot
c)",
                    "", talkative);
    CHECK(ghost.get("OnBoot").text == "a b c");
}

TEST_CASE("a behaviour does not answer an event whose 204 brings another") {
    for (const std::string id : {"OnGhostChanging", "OnChoiceSelectEx", "OnAnchorSelectEx"}) {
        TestGhost ghost(Files{{"dict/a.txt", R"(# variables
@var n = 0
# when
@on change n
moved
# OnBye
bye
# )" + id + "\n@do n += 1"}});
        CHECK(ghost.get(id).status == 204);
        CHECK(ghost.get("OnBye").text == "bye moved");
    }
}

TEST_CASE("a block for OnChoiceSelectEx leaves a > choice to its own block") {
    TestGhost ghost(R"(# talk
> Go -> go
# go
gone
# OnChoiceSelectEx
chose ${reference0})");
    const std::string script = ghost.get("OnAITalk").script;
    const std::size_t begin = script.find("kibun.");
    const std::string id = script.substr(begin, script.find(']', begin) - begin);
    CHECK(ghost.get("OnChoiceSelectEx", {"Go", id}).status == 204);
    CHECK(ghost.get("OnChoiceSelect", {id}).text == "gone");
    CHECK(ghost.get("OnChoiceSelectEx", {"Other", "other"}).text == "chose Other");
}

TEST_CASE("restoring the surfaces is no reply") {
    TestGhost ghost(R"(# OnSurfaceRestore
sakura(0):)");
    ghost.set_mood(60);
    CHECK(ghost.get("OnSurfaceRestore").status == 200);
    CHECK(ghost.mood() == 60);
}

}  // namespace kibun::test
