#include <set>

#include "interpreter/gates.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {

TEST_CASE("with guards, a block says just what testing every gate would allow, each once in a round") {
    Random random(5);
    const auto pick = [&](const Strings& options) { return options[random.below(options.size())]; };
    const Strings values{"0", "1", "2", "3", "12", "2.5", "\"2\"", "\"森\"", "\"\"", "true"};
    const auto comparison = [&] {
        std::string text = pick({"n", "n", "n", "place", "flag", "hour"});
        text += pick({" == ", " == ", " != ", " < ", " <= ", " > ", " >= ", " contains "});
        return text + pick(values);
    };
    std::string blocks =
        R"(# variables
@var n = 0
@var place = ""
@var flag = false
# OnSet
@do n = reference0; place = reference1; flag = n > 1
)";
    for (int variant = 0; variant < 300; ++variant) {
        blocks += R"(# OnA
@if )" + pick({"", "", "", "", "", "", "", "", "", "not "});
        blocks += comparison();
        for (Id more = random.below(3); more > 0; --more) {
            blocks += pick({" and ", " and ", " and ", "\n@if ", "\n@if ", " or "});
            blocks += comparison();
        }
        blocks += '\n' + std::to_string(variant) + '\n';
    }

    for (const Strings& state : std::vector<Strings>{{"0", ""}, {"1", "森"}, {"2", "2"}, {"2.5", "２"}, {"12", "海"}}) {
        TestGhost ghost(blocks.c_str());
        const Dictionary& dictionary = ghost.engine().dictionary();
        REQUIRE(dictionary.guarded_tiers.size() == 1);
        ghost.get("OnSet", state);
        Turn turn = ghost.engine().mind().begin_turn(ghost.now);
        Context context(ghost.engine().mind(), turn, ghost.engine().backstage());
        std::set<std::string> allowed;
        for (const Id variant : dictionary.block_variants[dictionary.block_names.find("OnA")]) {
            if (test_gates(context, {}, variant)) allowed.insert(dictionary.literal_text(variant));
        }
        REQUIRE(allowed.size() > 20);
        for (int round = 0; round < 2; ++round) {
            std::set<std::string> said;
            for (std::size_t draw = 0; draw < allowed.size(); ++draw) said.insert(ghost.get("OnA").text);
            CHECK(said == allowed);
        }
    }
}

}  // namespace kibun::test
