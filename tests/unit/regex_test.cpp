#include "text/regex.h"

#include <string>

#include "base/problems/regex.h"
#include "support/catch.h"

namespace kibun::test {
namespace {

std::string captured(std::string_view pattern, std::string_view text, std::size_t start = 0) {
    std::string shown;
    for (const Regex::Group& group : Regex(pattern, "").search(text, start).groups)
        shown += group.matched ? '[' + std::string(text.substr(group.begin, group.end - group.begin)) + ']' : "-";
    return shown;
}

std::string refusal(std::string_view pattern, std::string_view flags = "", Language language = Language::en) {
    try {
        const Regex regex(pattern, flags);
    } catch (const RegexError& error) {
        return diagnose(problem::problem_of(error), "", "R").message(language);
    }
    return {};
}

TEST_CASE("a regex gives its groups in the text that it was given") {
    CHECK(captured("(\\d+)時(半)?(.*)", "朝の１２時にネコ") == "[１２時にネコ][１２]-[にネコ]");
    CHECK(captured("(ねこ+)()", "ネココ") == "[ネココ][ネココ][]");
    CHECK(captured("a", "b").empty());
    CHECK(Regex("(a)(?:b)(c)", "").group_count() == 2);
}

TEST_CASE("a regex search from a position still sees the text before it") {
    CHECK(captured("a.", "a1a2", 1) == "[a2]");
    CHECK(captured("^a", "aa", 1).empty());
    CHECK(captured("\\bb.", "ab1 b2", 1) == "[b2]");
    CHECK(captured("(?<=猫)が", "猫が", 3) == "[が]");
    CHECK(captured("x*", "a", 1) == "[]");
    CHECK(captured("x*", "a", 2).empty());
}

TEST_CASE("a bad-regex names its cause in both languages") {
    std::string groups;
    for (int count = 0; count < 21; ++count) groups += "(a)";
    CHECK(refusal(groups) == "The regex R has more than 20 groups in ( ).");
    CHECK(refusal(groups, "", Language::ja) == "正規表現 R は ( ) のグループが20個を超えています。");
    CHECK(refusal(std::string(501, 'a')) == "The regex R is longer than 500 characters.");
    CHECK(refusal("a", "x") == "The regex R has an unknown flag after its last /.");
    CHECK(refusal("(a") == "The regex R has a ( or ) without its partner.");
    CHECK(refusal("a)") == "The regex R has a ( or ) without its partner.");
    CHECK(refusal("[a") == "The regex R has a [ without its ].");
    CHECK(refusal("*a") == "The regex R repeats nothing, or has a wrong count.");
    CHECK(refusal("[z-a]") == "The regex R has an unknown escape or class, or a range that runs backwards.");
    CHECK(refusal("a\\") == "The regex R has an unknown escape or class, or a range that runs backwards.");
    CHECK(refusal("(?<=a+)b") == "The regex R cannot be read.");
}

}  // namespace
}  // namespace kibun::test
