#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {

TEST_CASE("expressions") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1 + 2 * 3 - 4", "3"},
        {"(1 + 2) * -3", "-9"},
        {"10 - 3 - 2", "5"},
        {"7 / 2", "3.5"},
        {"1 / 3", "0.333333"},
        {"-1 % 3", "2"},
        {"0.1 + 0.2", "0.3"},
        {"（１＋２）×３　ー　１", "8"},
        {R"("a" + 1 + 「b}」)", "a1b}"},
        {"reference0 + 1", "42"},
        {"reference0 + reference0", "4141"},
        {"reference0 == 41", "true"},
        {"reference1 > 0 or reference1 <= 0", "false"},
        {R"(reference9 == "")", "true"},
        {"1 eq 1 AND 1 neq 2 and 2 gt 1 and 2 GTE 2 and 1 lt 2 and 2 lte 2", "true"},
        {"NOT 1 == 2 and true", "true"},
        {"true or true and false", "true"},
        {"false and 1 / 0", "false"},
        {"1 ≦ 2 かつ 2 ≠ 3", "true"},
        {R"(reference1 contains "ねこ")", "true"},
        {"min(3, 1, 2) + max(1, 5) + abs(-1) + floor(1.9) + round(1.5)", "10"},
        {"length(reference1)", "3"},
        {R"(number("x", -1) + number("１２"))", "11"},
        {R"(if(hour < 12, "AM", "PM"))", "PM"},
        {R"(replace("aXaX", "X", "-"))", "a-a-"},
        {"year * 10000 + month * 100 + day", "20260401"},
        {"minute + second + dayofweek", "13"},
        {"現在時", "12"},
        {"day_count + talk_interval", "4"},
        {"username", "ユーザーさん"},
    };
    std::string blocks;
    for (std::size_t index = 0; index < cases.size(); ++index)
        blocks += "# On" + std::to_string(index) + "\n${" + cases[index].first + "}\n";
    TestGhost ghost(blocks.c_str());
    CHECK(ghost.problems().empty());
    for (std::size_t index = 0; index < cases.size(); ++index) {
        INFO(cases[index].first);
        CHECK(ghost.get("On" + std::to_string(index), {"41", "黒ネコ"}).text == cases[index].second);
    }
}

TEST_CASE("random covers its range and no more") {
    TestGhost ghost(R"(# OnA
${random(3)}
# OnB
${random(5, 6)})");
    std::set<std::string> seen;
    for (int draw = 0; draw < 100; ++draw) seen.insert({ghost.get("OnA").text, ghost.get("OnB").text});
    CHECK(seen == std::set<std::string>{"0", "1", "2", "5", "6"});
}

TEST_CASE("variables keep their kind and their range") {
    TestGhost ghost(R"(
# variables
@var love = 5 in 0..10
＠変数　点＝ー１　範囲　ー３〜３
@var name = ""
@var met = false
# OnA
@do love += reference0; 点 -= 9; name = 12
@do name += "3"; met = 1
${love} ${点} ${name} ${met}
)");
    CHECK(ghost.get("OnA", {"99"}).text == "10 -3 123 true");
    CHECK(ghost.get("OnA", {"-99"}).text == "0 -3 123 true");
    const Reply wrong = ghost.get("OnA", {"many"});
    CHECK(wrong.text == "0 -3 1233 true");
    CHECK(wrong.header("ErrorDescription").starts_with("dict/main.txt:8: "));
}

TEST_CASE("an author's name wins over a built-in that is not reserved") {
    TestGhost ghost(
        R"(# variables
@var energy = 7
@var day_count = 9
@var username = "きみ"
# topic
雑談
# OnA
${energy}${day_count}${topic}${username})");
    CHECK(ghost.get("OnA").text == "79雑談きみ");
}

TEST_CASE("mistakes in expressions are found at load") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"@if 1 +", "incomplete-expression"},
        {"@if 1 2", "unexpected-token"},
        {"@if \"a", "unclosed-string"},
        {"@if 1 < hour < 5", "chained-comparison"},
        {"@if rnd(1)", "unknown-function"},
        {"@if abs(1, 2)", "bad-arguments"},
        {"@do senti == 1", "not-a-statement"},
        {"@do hour = 1", "read-only"},
        {"@do nobody = 1", "unknown-name"},
        {"@do enable(\"x\")", "unknown-id"},
        {"@if feel(\"pain\")", "action-in-expression"},
        {"@var hour = 1", "reserved-variable"},
        {"@if " + std::string(200, '(') + "1", "expression-too-deep"},
        {"@if OnA == 1", "slot-in-expression"},
    };
    for (const auto& [line, code] : cases)
        CHECK(TestGhost(("# OnA\n" + line + "\nx").c_str()).problems() == Strings{"dict/main.txt:2: " + code});
}

TEST_CASE("if runs only the branch that it gives") {
    TestGhost ghost(
        R"(# variables
@var n = 0
# talk
${if(n == 0, 0, 10 / n)} ${1 + if(n > 0, word("物"), if(true, 2, 3)) * 2})",
        R"(word,genre,value
飴,物,5)");
    CHECK(ghost.talk() == "0 5");
    CHECK(ghost.mood() == 0);
    for (const char* call : {"if()", "if(1)", "if(1, 2)", "if(1, 2, 3, 4)"})
        CHECK(TestGhost(Files{{"dict/a.txt", std::string(R"(# talk
${)") + call + "}"}})
                  .problems() == Strings{"dict/a.txt:2: bad-arguments"});
}

TEST_CASE("a slip in a declaration costs no block that uses the variable") {
    TestGhost ghost(R"(# variables
@var a = "abc
@var b = 5個
# talk
@do a = 1; b = 2
${a}${b})");
    CHECK(ghost.problems().size() == 2);
    CHECK(ghost.talk() == "12");
}

TEST_CASE("numbers that are shown alike compare alike") {
    CHECK(TestGhost(R"(# talk
${0.1 + 0.2 == 0.3} ${0.7 + 0.1 >= 0.8} ${0.000001 > 0})")
              .talk() == "true true true");
}

}  // namespace kibun::test
