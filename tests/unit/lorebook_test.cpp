#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

Files with_lorebook(const std::string& json, const std::string& blocks = {}) {
    return {{"dict/book.json", json},
            {"dict/main.txt", R"(# reply
<${lore}>
)" + blocks},
            {"kibun.ini", "SCAN_DEPTH=1\nLANGUAGE=en"}};
}

std::string lorebook_fixture(const std::string& name) {
    return read_whole(source_path("tests/fixtures/lorebooks/" + name + ".json"));
}

std::string left_out_of(TestGhost& ghost) {
    const std::vector<Diagnostic>& diagnostics = ghost.engine().dictionary().diagnostics;
    REQUIRE(ghost.problems() == Strings{"dict/book.json:1: lorebook-left-out"});
    return diagnostics.front().details[0] + diagnostics.front().details[1];
}

}  // namespace

TEST_CASE("SillyTavern's own World Info and card load as lore", "[outside]") {
    for (const char* name : {"st_worldinfo_Eldoria.json", "card_v3_Seraphina.json"}) {
        TestGhost ghost(with_lorebook(read_whole(outside_path(std::string("lorebooks/") + name))));
        CAPTURE(name, ghost.problems());
        CHECK_FALSE(ghost.engine().dictionary().has_errors());
        CHECK(ghost.problems().size() <= 1);
        CHECK(ghost.hear("Tell me of the FOREST").find("friend: \"What is Eldoria?\"") != std::string::npos);
        CHECK(ghost.hear("plywood").find("What is Eldoria?") == std::string::npos);
    }
}

TEST_CASE("World Info keeps its order, its four logics and its switches") {
    TestGhost ghost(with_lorebook(lorebook_fixture("world-info")));
    CHECK(left_out_of(ghost) == "sticky, {{roll}}");
    CHECK(ghost.hear("aa") == "<notany notall>");
    CHECK(ghost.hear("aa xx") == "<notall any>");
    CHECK(ghost.hear("aa xx yy") == "<all any>");
    CHECK(ghost.hear("bb ccd aaa") == "<plain {{roll::d6}} regex>");
}

TEST_CASE("a card gives its description and its book, with V3 decorators taken off") {
    for (const std::string spec : {"chara_card_v2", "chara_card_v3"}) {
        TestGhost ghost(with_lorebook(lorebook_fixture("card").replace(10, spec.size(), spec)));
        CHECK(left_out_of(ghost) == "@@activate_only_after, first_mes");
        CHECK(ghost.hear("abc cat dog") == "<I am sakura.>");
        CHECK(ghost.hear("a.c cat") == "<I am sakura. dots cats>");
    }
}

TEST_CASE("a Yumina world gives variables, conditions and behaviours") {
    TestGhost ghost(with_lorebook(lorebook_fixture("yumina"), R"(# talk
${rin_affinity} ${world_day})"));
    CHECK(left_out_of(ghost) == "the action play-audio, the json variable bag, uses of the variable bag");
    CHECK(ghost.hear("a gift") == "<> closer");
    CHECK(ghost.hear("a gift") == "<trust 35>");
    ghost.restart();
    CHECK(ghost.hear("x") == "<trust 40>");
    ghost.hear("x");
    CHECK(ghost.hear("x") == "<late>");
    ghost.hear("x");
    CHECK(ghost.talk() == "40 2");
}

TEST_CASE("a bad lorebook names its line, and a bad field costs only its entry") {
    CHECK(TestGhost(with_lorebook("{\n\"entries\": [\n{\"keys\": [1,]}]}")).problems() ==
          Strings{"dict/book.json:3: bad-json"});
    CHECK(TestGhost(with_lorebook("{\"name\": \"package\"}")).problems() ==
          Strings{"dict/book.json:1: unknown-lorebook"});
    TestGhost ghost(
        with_lorebook("{\"entries\": {\n\"0\": {\"key\": {}},\n\"1\": {\"key\": [\"/(/\"]},\n\"2\": {\"key\": "
                      "[\"aa\"], \"content\": \"ok\"}}}"));
    CHECK(ghost.problems() == Strings{"dict/book.json:2: bad-lorebook-field", "dict/book.json:3: bad-regex"});
    CHECK(ghost.hear("aa") == "<ok>");
}

TEST_CASE("a world's variable may have the name of a built-in, in either language") {
    const char* world = R"({"variables":[{"id":"{0}","type":"string","defaultValue":"own"}],
                            "entries":[{"content":"{{{0}}}","alwaysSend":true}]})";
    for (const std::string name : {"ユーザー名", "username", "返事", "気分", "hour"}) {
        TestGhost ghost(with_lorebook(fill_details(world, {&name, 1})));
        CHECK(ghost.hear("x") == "<own>");
    }
}

}  // namespace kibun::test
