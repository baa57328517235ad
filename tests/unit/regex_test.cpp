#include "text/regex.h"

#include <string>
#include <vector>

#include "base/problems/regex.h"
#include "mind/random.h"
#include "support/catch.h"
#include "text/regex_sieve.h"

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

TEST_CASE("the sieve rules out only texts that the matcher would") {
    const std::vector<std::string> parts{
        "あ",   "ア",  "ｲ",   "a",   "Ａ", "b",   "あい", ".",   "?",      "*",     "+",     "+?",    "{2}",
        "{0,}", "{",   "}",   "|",   "(",  "(?:", "(?=",  "(?!", ")",      ")",     "[あb]", "[^あ]", "[a-c]",
        "[]a]", "\\w", "\\.", "\\b", "^",  "$",   "？",   "\\1", "(?<=a)", "\\x61", "(?i)",  "\\<",   "(?<!い)"};
    const std::vector<std::string> letters{"あ", "ア", "い", "a", "A", "b", ".", "?", "]", "{", "}"};
    Random random(5);
    const auto drawn = [&](const std::vector<std::string>& from, std::size_t most) {
        std::string text;
        for (Id count = random.below(most) + 1; count > 0; --count) text += from[random.below(from.size())];
        return text;
    };
    int ruled_out = 0;
    int matched = 0;
    for (int round = 0; round < 4000; ++round) {
        const std::string pattern = drawn(parts, 6);
        if (!refusal(pattern).empty()) continue;
        const RegexSieve sieve(pattern);
        // The sieve does not read a comment, and so lets everything through.
        const Regex unsieved("(?#)" + pattern, "");
        for (int turn = 0; turn < 8; ++turn) {
            const std::string text = drawn(letters, 8);
            const bool found = unsieved.test(text).found;
            if (found && !sieve.lets_through(text)) FAIL(pattern << " in " << text);
            matched += found ? 1 : 0;
            ruled_out += sieve.lets_through(text) ? 0 : 1;
        }
    }
    CHECK(matched > 1000);
    CHECK(ruled_out > 1000);
    CHECK(RegexSieve("(猫|いぬ)が?すき").required_text() == "すき");
    CHECK_FALSE(RegexSieve("(猫|いぬ)が?すき").lets_through("ぬいぐるみがすき"));
}

TEST_CASE("a regex gives its groups in the text that it was given") {
    CHECK(captured("(\\d+)時(半)?(.*)", "朝の１２時にネコ") == "[１２時にネコ][１２]-[にネコ]");
    CHECK(captured("(ねこ+)()", "ネココ") == "[ネココ][ネココ][]");
    CHECK(captured("a", "b").empty());
    CHECK(captured("(a)(?:b)(c)", "abc") == "[abc][a][c]");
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

/// `1`, `0`, or the English for why it is refused.
std::string in_javascript(std::string_view pattern, std::string_view flags, std::string_view text) {
    try {
        return Regex(pattern, flags, Regex::Dialect::javascript).test(text).found ? "1" : "0";
    } catch (const RegexError& error) {
        return diagnose(problem::problem_of(error), "", "R").message(Language::en);
    }
}

TEST_CASE("a JavaScript regex matches what JavaScript's does") {
    struct Row {
        const char* pattern;
        const char* flags;
        const char* matches;
        const char* misses;
    };
    for (const Row& row :
         std::initializer_list<Row>{{"Rose", "", "a Rose", "a rose"},
                                    {"éネ[A-C]", "i", "Éネb", "Éねb"},
                                    {R"((?<!\p{L})кот(?!\p{L}))", "u", "мой кот.", "скот"},
                                    {R"(^\p{Lu}\P{L}[\p{N}\p{Script=Han}]+$)", "u", "É-½猫𠮷", "é-½猫"},
                                    {R"(^\p{Lu}$)", "iu", "é", "猫"},
                                    {R"((?<=^|\s|the )cat)", "", "cat", "scat"},
                                    {"(?<!no |never )go", "", "now go", "never go"},
                                    {R"((?<=\d{2})x)", "", "12x", "2x"},
                                    {R"(\bna\b)", "", "naïve", "nap"},
                                    {R"(\B-)", "", "-", "a-"},
                                    {"^b$", "m", "a\nb\nc", "ab"},
                                    {"a.b$", "", "a b", "a\nb"},
                                    {"a.b", "s", "a\nb", "ab"},
                                    {"b", "y", "b", "ab"},
                                    {R"(\uD83D\uDE00\u{1F600}\x41\/)", "u", "😀😀A/", "😀A/"},
                                    {R"(\A\h{,2}[[:x:]])", "", "Ah{,2}x]", " x"},
                                    {"a[^]b|c[]", "", "a\nb", "c]"},
                                    {R"(^(a)?b\1(?<n>c)\k<n>$)", "", "bcc", "abcc"},
                                    {R"(^[\w-.]+[^\s\S]?$)", "", "a-.", "a,"}}) {
        CAPTURE(row.pattern);
        CHECK(in_javascript(row.pattern, row.flags, row.matches) == "1");
        CHECK(in_javascript(row.pattern, row.flags, row.misses) == "0");
    }
}

TEST_CASE("what a JavaScript regex cannot do here is named") {
    CHECK(in_javascript(R"((?<!not\s+)go)", "", "") ==
          "The regex R has a look-behind of varying length, which Kibun does not support.");
    CHECK(in_javascript(R"(\p{Emoji})", "u", "") == "The regex R has a \\p property that Kibun does not support.");
    for (const char* pattern : {"(?i:a)", R"([\uD800-\uDBFF])", R"([\W\D])", R"(\01)"})
        CHECK(in_javascript(pattern, "", "") == "The regex R uses something that Kibun does not support.");
}

}  // namespace
}  // namespace kibun::test
