#include "platform/files.h"
#include "store/save_format.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* counting_blocks = R"(
# variables
@var n = 0

# talk
@do n += 1
${n}

# OnPace
@do talk_interval = 7
)";

void teach_and_set_pace(TestGhost& ghost) {
    ghost.get("OnTeach", {"すあま", "お菓子", "好き"});
    ghost.get("OnPace");
}

}  // namespace

TEST_CASE("a change is on disk within ten ticks, and nothing is written without one") {
    TestGhost ghost(counting_blocks);
    ghost.get("homeurl");
    ghost.tick(20);
    ghost.restart();
    CHECK_FALSE(path_exists(ghost.folder.path("var")));

    ghost.talk();
    ghost.tick(10);
    CHECK(parse_save(ghost.folder.read("var/save.json")).state.value_or(State{}).variables["n"] == Value(1.0));
    ghost.folder.remove("var");
    ghost.tick(20);
    ghost.unload();
    CHECK_FALSE(path_exists(ghost.folder.path("var")));
}

TEST_CASE("an empty, cut or garbled save gives way to the last good one, is kept aside, and is told once") {
    for (int damage = 0; damage < 5; ++damage) {
        TestGhost ghost(counting_blocks);
        ghost.talk();
        ghost.unload();
        const std::string good = ghost.folder.read("var/save.json");
        const std::string bad = Strings{"", good.substr(0, good.size() / 2), std::string(good.size(), '\0'),
                                        "{\"format\":1}", "[]"}[static_cast<std::size_t>(damage)];
        ghost.folder.write("var/save.json", bad);
        ghost.restart();
        const Reply told = ghost.get("OnAITalk");
        CAPTURE(damage);
        CHECK(told.text.starts_with("2 [Kibun] var/save.json"));
        CHECK(ghost.talk() == "3");
        ghost.restart();
        CHECK(ghost.talk() == "4");
        CHECK(path_exists(ghost.folder.path("var/save.json.damaged-1")));
        CHECK(ghost.folder.read("var/save.json.damaged-1") == bad);
    }
}

TEST_CASE("taught words and settings come back from damage too") {
    for (const char* name : {"var/learned.csv", "var/settings.ini"}) {
        TestGhost ghost(counting_blocks);
        teach_and_set_pace(ghost);
        ghost.unload();
        const std::string good = ghost.folder.read(name);
        for (const std::string& bad : {std::string(), good.substr(0, good.size() - 4), std::string(9, '\0')}) {
            ghost.folder.write(name, bad);
            ghost.restart();
            CAPTURE(name, bad);
            CHECK(ghost.engine().dictionary().words.find("すあま") != no_id);
            CHECK(ghost.engine().mind().parameters.talk_interval == 7);
            ghost.talk();
            ghost.unload();
            CHECK(ghost.folder.read(name) == good);
        }
    }
}

TEST_CASE("a save from a newer format is left untouched, with a message") {
    const std::string newer = R"({"format": 3, "future": true})";
    TestGhost ghost({{"dict/a.txt", counting_blocks}, {"var/save.json", newer}});
    const Reply reply = ghost.get("OnAITalk");
    CHECK(reply.text.starts_with("1 [Kibun] var/save.json"));
    CHECK(reply.header("ErrorLevel") == "error");
    ghost.tick(20);
    ghost.unload();
    CHECK(ghost.folder.read("var/save.json") == newer);
    CHECK(list_files(ghost.folder.path("var")).paths == Strings{"save.json"});
}

TEST_CASE("a value outlives a typo in its declaration") {
    for (const char* typo : {"@var m = 0", "@var n = \"text\"", "@var n = = 0", "@vra n = 0"}) {
        TestGhost ghost(counting_blocks);
        ghost.talk();
        ghost.folder.write("dict/main.txt", std::string("# variables\n") + typo + R"(
# talk
hello)");
        ghost.restart();
        ghost.talk();
        ghost.folder.write("dict/main.txt", counting_blocks);
        ghost.restart();
        CAPTURE(typo);
        CHECK(ghost.talk() == "2");
    }
}

TEST_CASE("the version 1 save opens whole") {
    Files files;
    const std::string fixture = source_path("tests/fixtures/save-v1");
    for (const std::string& name : list_files(fixture).paths)
        files[name.starts_with("saved/") ? "var/" + name.substr(6) : name] = read_whole(fixture + '/' += name);
    TestGhost ghost(files);
    REQUIRE(ghost.problems().empty());
    CHECK(ghost.engine().mind().snapshot() == parse_save(files["var/save.json"]).state);

    CHECK(ghost.get("OnShow").text == "ねこ 3 どら焼き true 2 7 おやつ true 1.1 転んだ");
    CHECK(ghost.mood() > 10);
    CHECK(ghost.get("OnOnce").status == 204);
    CHECK(ghost.get("OnOrder").text == "second");
    CHECK(ghost.hear("hm") == "About cat?");
    CHECK(ghost.hear("my dog") == "two");
    CHECK(ghost.engine().dictionary().words.find("すあま") != no_id);
}

}  // namespace kibun::test
