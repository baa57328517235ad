// var/ when the ghost is not alone with it: another ghost on the folder, a person with an editor, a killed writer.
#include "platform/files.h"
#include "platform/threads.h"
#include "store/store.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

/// A store and its state, used as the engine uses them.
struct Keeper {
    explicit Keeper(const std::string& folder) : store(folder, Saving::real), state(store.load_state()) {}

    bool save() {
        if (store.catch_up()) state = store.load_state();
        return store.flush(state);
    }

    Strings told() {
        Strings codes;
        for (const Diagnostic& notice : std::exchange(store.notices, {})) codes.emplace_back(notice.problem->code);
        return codes;
    }

    [[nodiscard]] std::string trouble() const {
        const std::optional<Diagnostic> trouble = store.trouble();
        return trouble ? std::string(trouble->problem->code) : "";
    }

    Store store;
    State state;
};

}  // namespace

TEST_CASE("the second store on a folder says so, writes nothing, and goes on from the first's save") {
    const TempFolder folder;
    auto first = std::make_unique<Keeper>(folder.path());
    // Another spelling of the same folder.
    Keeper second(folder.path() + "/./");
    first->state.mood = 100;
    first->store.teach({"scone", "noun", "food", "", 1});
    REQUIRE(first->save());

    second.state.mood = -5;
    second.store.teach({"wombat", "noun", "animal", "", 1});
    CHECK_FALSE(second.save());
    CHECK_FALSE(second.save());
    CHECK(second.told() == Strings{"save-in-use"});
    CHECK(second.trouble() == "save-in-use");
    CHECK(Keeper(folder.path()).state.mood == 100);
    CHECK_THAT(folder.read("var/learned.csv"), !Catch::Contains("wombat"));
    CHECK(first->told().empty());

    first.reset();
    CHECK(second.save());
    CHECK(second.told() == Strings{"save-taken-over"});
    CHECK(second.trouble().empty());
    CHECK(second.state.mood == 100);
    CHECK_THAT(folder.read("var/learned.csv"), Catch::Contains("scone") && Catch::Contains("wombat"));
}

TEST_CASE("a store that only loads holds no lock, and never puts its stale state over a newer save") {
    const TempFolder folder;
    Keeper idle(folder.path());
    {
        Keeper busy(folder.path());
        busy.state.username = "Robin";
        REQUIRE(busy.save());
    }
    CHECK(idle.save());
    CHECK(idle.told().empty());
    for (const char* name : {"var/save.json", "var/save.json.bak"})
        CHECK(parse_save(folder.read(name)).state.value_or(State{}).username == "Robin");
}

TEST_CASE("a store does not take over a save that a newer release has written meanwhile") {
    const TempFolder folder;
    Keeper late(folder.path());
    const std::string newer = R"({"format": 99})";
    folder.write("var/save.json", newer);
    late.save();
    CHECK(late.told() == Strings{"save-too-new"});
    CHECK(late.trouble() == "save-too-new");
    CHECK(folder.read("var/save.json") == newer);
}

TEST_CASE("a store's files that are edited by hand come back from damage with the edit") {
    const bool while_running = GENERATE(false, true);
    const TempFolder folder;
    auto keeper = std::make_unique<Keeper>(folder.path());
    keeper->store.teach({"scone", "noun", "food", "", 1});
    keeper->store.set_parameter("TALK_INTERVAL", "7");
    REQUIRE(keeper->save());

    if (!while_running) keeper.reset();
    const Files edited{{"var/learned.csv", folder.read("var/learned.csv") + "wombat,noun,animal,,1,,\r\n"},
                       {"var/settings.ini", "TALK_INTERVAL=15\r\n"}};
    for (const auto& [name, text] : edited) folder.write(name, text);
    if (!while_running) keeper = std::make_unique<Keeper>(folder.path());
    REQUIRE(keeper->save());

    // As an editor leaves it for a moment. That is no edit, and is not put right under the editor either.
    for (const auto& [name, text] : edited) folder.write(name, "");
    REQUIRE(keeper->save());
    CHECK(keeper->told().empty());
    CHECK(folder.read("var/learned.csv").empty());

    keeper.reset();
    Keeper next(folder.path());
    for (const GhostFile& file : next.store.overlay_files()) CHECK(file.bytes == edited.at(file.name));
    CHECK(next.told() == Strings{"save-restored", "save-restored"});
}

TEST_CASE("a store names a save that is missing, lost, unreadable or unwritable") {
    const TempFolder folder;
    REQUIRE(Keeper(folder.path()).save());
    folder.remove("var/save.json");
    CHECK(Keeper(folder.path()).told() == Strings{"save-missing"});

    folder.write("var/save.json.bak", "{");
    CHECK(Keeper(folder.path()).told() == Strings{"save-lost"});

    folder.write("var/save.json/in the way", "");
    Keeper blind(folder.path());
    CHECK_FALSE(blind.save());
    CHECK(blind.told() == Strings{"save-unreadable"});
    CHECK(blind.trouble() == "save-unreadable");

    folder.remove("var");
    folder.write("var", "in the way");
    CHECK_FALSE(blind.save());
    CHECK(blind.trouble() == "save-unwritable");
    folder.remove("var");
    CHECK(blind.save());
    CHECK(blind.trouble().empty());
}

TEST_CASE("a store clears away its own unfinished writes, and nobody else's") {
    const TempFolder folder;
    for (const char* name : {"save.json.tmp", "save.json.bak.123.tmp", "learned.csv.4.tmp", "saori.tmp"})
        folder.write(std::string("var/") + name, "{");
    REQUIRE(Keeper(folder.path()).save());
    CHECK(list_files(folder.path("var")).paths == Strings{"saori.tmp", "save.json", "save.json.bak"});
}

TEST_CASE("two writers of one file never mix their bytes") {
    const TempFolder folder;
    const Strings texts{std::string(200'000, 'a'), std::string(100'000, 'b')};
    const auto write = [&](const std::string& text) { return write_file(folder.path("file"), text); };
    for (int round = 0; round < 20; ++round) {
        std::array<std::error_code, 2> errors;
        {
            const Thread other([&] { errors[0] = write(texts[0]); });
            errors[1] = write(texts[1]);
        }
        const std::string result = folder.read("file");
        // Windows may refuse one of two renames at once.
        REQUIRE(((result == texts[0] && !errors[0]) || (result == texts[1] && !errors[1])));
    }
    CHECK(list_files(folder.path()).paths == Strings{"file"});
}

}  // namespace kibun::test
