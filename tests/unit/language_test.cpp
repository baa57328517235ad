// Lists, maps, functions, arguments and the lines that repeat or go on.
#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

std::string shown(const std::string& expression) {
    TestGhost ghost(("# talk\n<${" + expression + "}>").c_str());
    const Reply reply = ghost.get("OnAITalk");
    return reply.header("ErrorDescription").empty() ? reply.text : "error";
}

TEST_CASE("functions give what the manual says") {
    const auto [expression, expected] = GENERATE(table<std::string, std::string>({
        {R"(month & "" & day)", "41"},
        {R"([1, 2, 3][-1] + length({"a": 1}))", "4"},
        {R"({"a": 1}["b"] + 1)", "1"},
        {R"([n * 2 for n in 1..4 if n != 2])", "2, 6, 8"},
        {R"(4 in 3..5 and "b" not in ["a"] and "k" in {"k": 0})", "true"},
        {R"(substring("あいうえお", 1, 2) & substring("あいうえお", -1))", "いうお"},
        {R"(pad(7, 3) & pad(-7, 3))", "007-07"},
        {R"(starts_with("ネコ好き", "ねこ") and ends_with("a.TXT", ".txt"))", "true"},
        {R"(find("しろネコ", "ねこ") & find([5, 6], 7))", "2-1"},
        {R"(found("しろネコと犬", "鳥　犬  ﾈｺ ろね と猫"))", "犬、ﾈｺ、ろね"},
        {R"(含む語("A cat", ["dog", "CAT"]) & length(found("", "a")) & length(found("a", "")))", "CAT00"},
        {R"([r[1] for r in rows([["a", 1], ["b", 2], ["a", 3]], "a")] & length(行一覧([["a"]], "A")))", "1, 30"},
        {R"(row([[1, "x"], [2, "y"], [2, "z"]], "2")[1] & row([], "a"))", "y"},
        {R"(matches("３００円と5円", "/(\d+)円/")[1])", "３００"},
        {R"(regex_replace("3円と5円", "/(\d+)円/", "$1 yen"))", "3 yenと5 yen"},
        {R"(hiragana("ﾈｺ") & katakana("ねこ") & half_width("Ａ１") & full_width("b"))", "ねこネコA1ｂ"},
        {R"(file_name("C:\表\猫.PNG") & extension("a.b/猫.PNG"))", "猫.PNGpng"},
        {R"(join(reverse(split("a,b,c", ",")), "+"))", "c+b+a"},
        {R"(join(sort([10, "b", 9, "A"]), " "))", "9 10 A b"},
        {R"(keys(sort({"x": 2, "y": 1})))", "y, x"},
        {R"(slice(1..9, 2, 2) + 7)", "3, 4, 7"},
        {R"(sum([1, 2]) & min([4, 3]) & max(1, 8, 2))", "338"},
        {R"(today - date("2025-12-22"))", "100"},
        {R"(date_text(date("来週の金曜"), "M月D日 aaaa"))", "4月10日 金曜日"},
        {R"(time_text(now + 90m, "hh:mm"))", "13:40"},
        {R"(連結（［１、２］、「と」）＆桁そろえ（３，２）)", "1と203"},
    }));
    CAPTURE(expression);
    CHECK(shown(expression) == '<' + expected + '>');
}

TEST_CASE("written tells the author's blocks from the standard ones") {
    TestGhost ghost(Files{{"dict/standard/a.txt", R"(
# both
a
# standard
b
)"},
                          {"dict/b.txt", R"(
# both
c
# talk
${written("Both")} ${written("stan" & "dard")} ${書いてある("none")}
)"}});
    CHECK(ghost.get("OnAITalk").text == "true false false");
}

TEST_CASE("a regex that was broken in a standard file is named when it is first needed") {
    TestGhost ghost(Files{{"dict/standard/a.txt", R"(
# OnTry
${matches(reference0, "/(?<=a+)猫/")}
)"}});
    CHECK(ghost.get("OnTry", {"犬"}).header("ErrorDescription").empty());
    CHECK_THAT(ghost.get("OnTry", {"a猫"}).header("ErrorDescription"), Catch::Contains("/(?<=a+)猫/"));
}

TEST_CASE("lists and maps are saved, copied by assignment, and offered as choices") {
    TestGhost ghost(R"(
# variables
@var diary = []
@var copy = []
@var bag = {}
@var pet = ""
@temp scratch = 0
@fn half(n) = n / 2

# reply
@keys /猫の名前は(.+?)(です|だよ|って|$)/
@do pet = match(1); copy = diary; push(diary, half(4) & " " & pet); bag["栞"] += 1; scratch = 5
${pet}ちゃんだね。

# OnMenu
何をくれるの？
${gifts}
> 日記を読む -> read(0) if length(diary) > 0

# gifts
@each item in keys(bag)
> ${item} -> give(item, bag[item]) if length(item) > 0

# give
@args item, count
@do remove(bag, item)
${item}を${count}個。

# read
${diary[input]}
)");
    REQUIRE(ghost.problems().empty());
    CHECK(ghost.get("OnMenu").text == "何をくれるの？");
    CHECK(ghost.hear("猫の名前はタマです") == "タマちゃんだね。");
    ghost.restart();
    CHECK(ghost.variable("diary") == "2 タマ");
    CHECK(ghost.variable("copy").empty());
    CHECK(ghost.variable("scratch") == "0");
    const Reply menu = ghost.get("OnMenu");
    CHECK(ghost.choose(menu, "日記を読む").text == "2 タマ");
    CHECK(ghost.choose(menu, "栞").text == "栞を1個。");
    CHECK(ghost.variable("bag").empty());
}

TEST_CASE("@do runs before the speech, and @then where it stands") {
    TestGhost ghost(R"(
# variables
@var n = 0

# talk
${n}
@then n += 10
${n}
@do n += 1
)");
    CHECK(ghost.talk() == "1 11");
}

TEST_CASE("a conditional jump ends the variant only if it holds and its block speaks") {
    TestGhost ghost(R"(
# OnTry
>> first(1) if number(reference0) == length("a")
>> silent if true
>> ${"sec" & "ond"} if reference0 == 2
none

# first
first ${input}

# silent
@if false
never

# second
second
)");
    CHECK(ghost.get("OnTry", {"1"}).text == "first 1");
    CHECK(ghost.get("OnTry", {"2"}).text == "second");
    CHECK(ghost.get("OnTry", {"3"}).text == "none");
}

TEST_CASE("outside text cannot name a block, however it was kept") {
    const std::string name = GENERATE("reference0", "[reference0][0]", "keys({reference0: 1})[0]", "lower(reference0)",
                                      "kept[0]", R"(recall("fact"))", R"(speech("echo"))");
    TestGhost ghost((R"(
# variables
@var kept = []

# OnKeep
@do push(kept, reference0); remember("fact", reference0)

# echo
${reference0}

# secret
secret words

# OnTrust
>> ${trusted(reference0)}

# OnJump
>> ${)" + name + "}")
                        .c_str());
    ghost.get("OnKeep", {"secret"});
    ghost.restart();
    const Reply reply = ghost.get("OnJump", {"secret"});
    CHECK_THAT(reply.text, !Catch::Contains("secret words"));
    CHECK_THAT(reply.header("ErrorDescription"), Catch::Contains("trusted"));
    CHECK(ghost.get("OnTrust", {"secret"}).text == "secret words");
}

TEST_CASE("arguments and locals belong to one call") {
    TestGhost ghost(R"(
# variables
@fn factorial(n) = if(n < 2, 1, n * factorial(n - 1))

# talk
${count down(3)}${factorial(5)} ${length(speech("count down", 2))}

# count down
@args n
@local twice = n * 2
@if twice > 0
${count down(n - 1)}${twice},
)");
    CHECK(ghost.talk() == "2,4,6,120 4");
}

TEST_CASE("options, weights and an index choose among lines") {
    TestGhost ghost(R"(
# OnOptions
<${a|${1 + 1}|}>

# OnWeights
@weight 9
often

# OnWeights
seldom

# OnWeights
@weight 0
never

# OnIndex
@index reference0
zero
one
)");
    std::set<std::string> options;
    std::multiset<std::string> drawn;
    for (int round = 0; round < 400; ++round) {
        options.insert(ghost.get("OnOptions").text);
        drawn.insert(ghost.get("OnWeights").text);
    }
    CHECK(options == std::set<std::string>{"<a>", "<2>", "<>"});
    CHECK(drawn.count("seldom") == Approx(40).margin(20));
    CHECK(drawn.count("never") == 0);
    CHECK(ghost.get("OnIndex", {"1"}).text == "one");
    CHECK(ghost.get("OnIndex", {"2"}).status == 204);
}

TEST_CASE("choices stand in columns") {
    TestGhost ghost(R"(
# OnMenu
@columns 2
@each name in ["a", "b", "c"]
> ${name} -> OnMenu
)");
    CHECK_THAT(ghost.get("OnMenu").script,
               Catch::Contains(R"(]\_l[11em,]\![*]\q[b,)") && Catch::Contains(R"(]\n\![*]\q[c,)"));
}

TEST_CASE("a path or URL reaches its tag unharmed, and outside text does not choose it") {
    TestGhost ghost(R"(
# variables
@var site = "https://example.com/a,b"
@var wait = 500

# OnOwn
\![open,browser,${site}]\![timerraise,${wait},1,OnOwn]

# OnSearch
\![open,browser,https://example.com/?q=${reference0}]

# OnOpen
.\![open,file,${reference0}]

# OnTrust
\![open,file,${trusted(reference0)}]
)");
    CHECK_THAT(ghost.get("OnOwn").script,
               Catch::Contains(R"(\![open,browser,"https://example.com/a,b"]\![timerraise,500,1,OnOwn])"));
    CHECK_THAT(ghost.get("OnSearch", {"a,b"}).script, Catch::Contains(R"(,"https://example.com/?q=a,b"])"));
    CHECK_THAT(ghost.get("OnOpen", {"evil.exe"}).script, !Catch::Contains("\\![open"));
    CHECK_THAT(ghost.get("OnTrust", {R"(C:\a,b.png)"}).script, Catch::Contains(R"(\![open,file,"C:\a,b.png"])"));
}

TEST_CASE("400 word slots fit in one reply") {
    std::string blocks = "# talk\n";
    std::string words = "word,genre\n";
    for (int number = 0; number < 400; ++number) blocks += "${food}";
    for (int number = 0; number < 5000; ++number) words += 'w' + std::to_string(number) + ",food\n";
    TestGhost ghost(blocks.c_str(), words);
    const std::string said = ghost.talk();
    CHECK(std::count(said.begin(), said.end(), 'w') == 400);
}

TEST_CASE("a request that a limit refuses changes nothing") {
    const std::string excess = GENERATE("${endless(1)}", "${length(1..20000)}", "${loop}", "${timers}",
                                        "${length([length([1 for b in 1..9000]) for a in 1..9000])}");
    TestGhost ghost((R"(
# variables
@var coins = 10
@var limited = true
@fn endless(n) = endless(n + 1)

# loop
${loop}

# timers
@each n in 1..101
@after 1m -> loop(n)

# OnLift
@do limited = false

# OnBuy
@once
@cooldown 1h
@do coins -= 5; remember("bought", 1); senti += 9
@after 1m -> OnLift
Sold.${excess}

# excess
@if limited
)" + excess)
                        .c_str());
    CHECK_FALSE(ghost.get("OnBuy").header("ErrorDescription").empty());
    CHECK(ghost.variable("coins") == "10");
    CHECK(ghost.mood() == 0);
    CHECK(ghost.engine().mind().state().facts.empty());
    CHECK(ghost.engine().mind().state().timers.empty());
    ghost.get("OnLift");
    CHECK(ghost.get("OnBuy").text == "Sold.");
    CHECK(ghost.get("OnBuy").status == 204);
}

TEST_CASE("a new name yields to the author's own") {
    TestGhost ghost(R"(
# variables
@var today = "mine"
@fn pad(a, b) = a + b

# now
a block

# talk
${today}, ${now}, ${pad(1, 2)}, ${sender}
)",
                    "word,genre\nthe postman,sender\n");
    CHECK(ghost.talk() == "mine, a block, 3, the postman");
}

}  // namespace
}  // namespace kibun::test
