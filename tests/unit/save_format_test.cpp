#include "store/save_format.h"

#include "platform/files.h"
#include "store/save_fields.h"
#include "store/save_history.h"
#include "store/store.h"
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/fold.h"

namespace kibun::saved {

struct Errand {
    std::string name;
    std::vector<int> steps{};
    std::string scribble{};

    bool operator==(const Errand&) const = default;
};

void fields(auto& field, Is<Errand> auto& errand) {
    field.required("name", errand.name);
    field.optional("steps", errand.steps, {.lowest = 1, .longest = 2});
    field.expendable("scribble", errand.scribble);
}

}  // namespace kibun::saved

namespace kibun::test {
namespace {

saved::Json save_of_1_0() {
    return saved::Json::parse(read_whole(source_path("tests/fixtures/save-v1/saved/save.json")));
}

State state_in(const saved::Json& save) {
    const std::optional<State> state = parse_save(save.dump()).state;
    REQUIRE(state);
    return state.value_or(State{});
}

}  // namespace

TEST_CASE("a save's new field is left out while empty, and needs format 2 unless it is expendable") {
    using Errands = saved::Codec<saved::Errand>;
    const auto check = [](const saved::Errand& errand, std::string_view text, bool newer) {
        bool beyond_1 = false;
        saved::Json json = Errands::write(errand, beyond_1);
        CHECK(json.dump() == text);
        CHECK(beyond_1 == newer);
        saved::Errand back;
        Errands::read(json, back, {});
        CHECK(back == errand);
    };
    check({"tea"}, R"({"name":"tea"})", false);
    check({"tea", {}, "hot"}, R"({"name":"tea","scribble":"hot"})", false);
    check({"tea", {1, 2}}, R"({"name":"tea","steps":[1,2]})", true);

    for (const char* damaged : {R"({})", R"({"name":1})", R"({"name":"","steps":[0]})", R"({"name":"","steps":[3e9]})",
                                R"({"name":"","steps":[1,1,1]})", R"({"name":"","steps":[true]})"}) {
        saved::Json json = saved::Json::parse(damaged);
        saved::Errand errand;
        CAPTURE(damaged);
        CHECK_THROWS(Errands::read(json, errand, {}));
    }
}

TEST_CASE("a save of 1.0 is written back with all its fields but the voice's consent") {
    saved::Json old = save_of_1_0();
    const saved::Json written = saved::Json::parse(write_save(state_in(old)));
    old["voice_addresses"].clear();
    for (const auto& [name, value] : old.items()) CHECK(written.at(name) == value);
}

TEST_CASE("a save is of format 1 only if 1.0 could open it") {
    saved::Json fitting = save_of_1_0();
    CHECK(saved::step_back_to_format_1(fitting));
    const saved::Json message = fitting["messages"][0];
    for (const saved::Json& change : {saved::Json::parse(R"({"variables": {"diary": [1]}})"),
                                      saved::Json::parse(R"({"inner_life": {"gauges": {"joy": null}}})"),
                                      saved::Json::parse(R"({"toggles": {"door": 1}})"),
                                      saved::Json{{"messages", saved::Json::array_t(21, message)}}}) {
        saved::Json save = save_of_1_0();
        save.merge_patch(change);
        CAPTURE(change.dump());
        CHECK_FALSE(saved::step_back_to_format_1(save));
    }
}

TEST_CASE("a save's names are folded again") {
    saved::Json save = save_of_1_0();
    const std::string stale = "Cafe\u0301 ネコ";
    save["variables"] = {{stale, 2}, {fold(stale), 1}};
    save["used"] = {{stale, "0000002a"}};
    save["toggles"] = {{stale, true}};
    save["firings"] = {{"id:" + stale, {{"reply", 3}, {"time", 4}}}};
    const State state = state_in(save);
    CHECK(state.variables == ByName<Value>{{fold(stale), Value(2.0)}});
    CHECK(state.used == ByName<std::vector<std::uint32_t>>{{fold(stale), {42}}});
    CHECK(state.toggles == ByName<bool>{{fold(stale), true}});
    CHECK(state.firings == ByName<Firing>{{"id:" + fold(stale), {3, 4}}});
}

TEST_CASE("a save's fields from a later release outlive this one") {
    for (const int format : {1, 2}) {
        saved::Json save = save_of_1_0();
        save["format"] = format;
        save["dreams"] = {"flying"};
        TestGhost ghost({{"dict/a.txt", R"(# talk
hello)"},
                         {"var/save.json", save.dump()}});
        CHECK(ghost.talk() == "hello");
        ghost.unload();
        const saved::Json after = saved::Json::parse(ghost.folder.read("var/save.json"));
        CHECK(after["replies"] == 7);
        CHECK(after["dreams"] == save["dreams"]);
        CHECK(after["format"] == format);
    }
}

TEST_CASE("a save nested without end is damage") {
    std::string save = save_of_1_0().dump();
    save.insert(1, "\"deep\":" + std::string(100'000, '[') + std::string(100'000, ']') + ',');
    CHECK_FALSE(parse_save(save).state);
}

TEST_CASE("a save of format 1 is kept before the first write in format 2") {
    TestGhost ghost({{"dict/a.txt", R"(# talk
hello)"},
                     {"var/save.json", save_of_1_0().dump()}});
    ghost.unload();
    Store store(ghost.folder.path(""), Saving::real);
    State state = store.load_state();
    REQUIRE_FALSE(store.catch_up());
    ++state.replies;
    REQUIRE(store.flush(state));
    CHECK_FALSE(path_exists(ghost.folder.path("var/save.json.format-1")));
    const std::string last_of_format_1 = ghost.folder.read("var/save.json");

    // One more than 1.0 would read.
    state.recent_talks.resize(1001);
    for (int round = 0; round < 2; ++round) {
        ++state.replies;
        REQUIRE(store.flush(state));
        const ParsedSave save = parse_save(ghost.folder.read("var/save.json"));
        CHECK(save.format == 2);
        CHECK(save.state == state);
        CHECK(ghost.folder.read("var/save.json.format-1") == last_of_format_1);
    }
}

}  // namespace kibun::test
