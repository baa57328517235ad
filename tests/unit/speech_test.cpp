#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* faces_ini = "SPEAKER.博士=2\nFACE.笑顔=5\nFACE.もち.驚き=11\n";

std::string script_of(const std::string& speech, const std::string& ini = "AUTO_WAIT=0",
                      const Strings& references = {}) {
    TestGhost ghost(("# OnA\n" + speech).c_str(), "", faces_ini + ini);
    CHECK(ghost.problems().empty());
    return ghost.get("OnA", references).script;
}

}  // namespace

TEST_CASE("speech becomes a script") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"やあ", R"(\0やあ\e)"},
        {"一\n\n　　二", R"(\0一\n二\e)"},
        {"こより(笑顔): 一\nもち（驚き）：　二\n三\nsakura: 四", R"(\0\s[5]一\1\s[11]二\n三\0\n\n[half]四\e)"},
        {"博士(３)：一\nKERO(-1):", R"(\p[2]\s[3]一\1\s[-1]\e)"},
        {"12:30に 誰か: 来た", R"(\012:30に 誰か: 来た\e)"},
        {R"(\s[3]一\w9\![raise,OnB,"a]b"]%username)", R"(\0\s[3]一\w9\![raise,OnB,"a]b"]%username\e)"},
        {"\\# 一\n\\@二\n\\> \\${三}", R"(\0# 一\n@二\n> ${三}\e)"},
        {R"(50% \\ $5 ¥1 （全角）＃)", R"(\050\% \\ $5 ￥1 （全角）＃\e)"},
        {"一\n[二]", R"(\0一\n\_w[0][二]\e)"},
        {"一\\e二", R"(\0一\e)"},
        {"一\\x\n二\n\\1三", R"(\0一\x二\1三\e)"},
        {R"(一${間}三
# 間
もち: 二)",
         R"(\0一\1二\0\n\n[half]三\e)"},
        {R"(もち: 一
>> 続き(1 + 1)
# 続き
${input})",
         R"(\1一\02\e)"},
        {R"(${間 as x}${x}
# 間
\s[1]あ)",
         R"(\0\s[1]あ\s[1]あ\e)"},
        {"＄｛１＋２　ａｓ　ｎ｝と${n * 2}と{{char}}", R"(\03と6とこより\e)"},
    };
    for (const auto& [speech, script] : cases) CHECK(script_of(speech) == script);
}

TEST_CASE("waits follow punctuation, unless the author sets one") {
    CHECK(script_of("あ、い！？「う。」え。\nもち: お。\\w1か。", "") ==
          R"(\0あ、\w4い！？\w8「う。」\w8え。\w8\1お。\w1か。\e)");
    CHECK(script_of("Pi is 3.14, you know. Yes", "") == R"(\0Pi is 3.14,\w4 you know.\w8 Yes\e)");
}

TEST_CASE("outside text is escaped in the balloon and inert in a tag") {
    CHECK(script_of("${reference0}", "AUTO_WAIT=0", {R"(\![raise,OnA]%username${hour})"}) ==
          R"(\0\\![raise,OnA]\%username${hour}\e)");
    CHECK(script_of(R"(\q[${reference0},x])", "AUTO_WAIT=0", {R"(a,b]\-)"}) == R"(\0\q[a，b］＼-,x]\e)");
}

TEST_CASE("without a face, the face follows the level") {
    TestGhost ghost(R"(# OnA
一
こより(3): 二
三
こより: 四)",
                    "", "AUTO_WAIT=0\nFACE.笑顔=5\nLEVEL_FACE.2=笑顔\nLEVEL_FACE.-1=4");
    ghost.set_mood(80);
    CHECK(ghost.get("OnA").script == R"(\0\s[5]一\s[3]\n二\n三\s[5]\n四\e)");
    CHECK(ghost.get("OnSurfaceRestore", {"3", "11"}).script == R"(\0\s[5]\1\s[10]\e)");
    CHECK(ghost.mood() == 77);
    ghost.set_mood(20);
    CHECK(ghost.get("OnA").script.starts_with(R"(\0\s[0]一)"));
}

TEST_CASE("no variant repeats until all have been used, nor across the end of a round") {
    TestGhost ghost(R"(# OnA
@lines
一
二
三
四
# OnA
@if hour < 5
夜)");
    std::string last;
    for (int round = 0; round < 20; ++round) {
        std::set<std::string> said;
        for (int draw = 0; draw < 4; ++draw) {
            if (round == 3) ghost.restart();
            const std::string text = ghost.get("OnA").text;
            CHECK(text != std::exchange(last, text));
            said.insert(text);
        }
        CHECK(said == std::set<std::string>{"一", "二", "三", "四"});
    }
}

TEST_CASE("a sequential block goes in file order, across restarts") {
    TestGhost ghost(R"(# OnA
一
# OnA
@順番
二
# OnA
@if false
飛
# OnA
三)");
    std::string said;
    for (int draw = 0; draw < 7; ++draw) {
        said += ghost.get("OnA").text;
        if (draw % 2 == 1) ghost.restart();
    }
    CHECK(said == "一二三一二三一");
}

TEST_CASE("the highest priority whose gates pass wins, and only its @do runs") {
    TestGhost ghost(
        R"(＃変数
＠変数　ｎ＝０
＃ＯｎＡ
＠実行　ｎ＋＝１
昼${n}
# OnA
@条件 hour < 5
@if n > 0
＠優先度　１
@do n += 10
夜${n})");
    CHECK(ghost.get("OnA").text == "昼1");
    ghost.now -= 10 * seconds_per_hour;
    CHECK(ghost.get("OnA").text == "夜11");
}

TEST_CASE("a mistake costs only its variant, and is reported with its file and line") {
    TestGhost ghost(
        R"(# OnBoot
@if vists > 1
壊れ
# OnBoot
無事
# OnB
@mod 2
${閉じない
# variables
@var visits = 0)",
        R"(word,value
猫,二
犬,2)",
        "LANGUAGE=en\nMAE_ONLY=1");
    CHECK(ghost.problems() == Strings{"dict/main.txt:2: unknown-name", "dict/main.txt:7: unknown-attribute",
                                      "dict/main.txt:8: unclosed-slot", "dict/words.csv:2: bad-word-value",
                                      "kibun.ini:2: unknown-parameter"});
    const Reply boot = ghost.get("OnBoot");
    CHECK(boot.text == "無事");
    CHECK(boot.header("ErrorLevel") == "error\001error\001error\001error\001warning");
    CHECK_THAT(boot.header("ErrorDescription"), Catch::Matchers::StartsWith("dict/main.txt:2: "));
    CHECK(boot.header("ErrorDescription").find("Did you mean \"visits\"?") != std::string::npos);
    CHECK(ghost.get("OnBoot").header("ErrorLevel").empty());
    ghost.hear("犬");
    CHECK(ghost.mood() == 2);
    // Its only variant is broken, so the ghost cannot otherwise speak.
    CHECK(ghost.get("OnB").text.find("dict/main.txt:") != std::string::npos);
}

TEST_CASE("@resource holds for the variants above it too") {
    TestGhost ghost(R"(# homeurl
@priority 1
a 50% b|c
# homeurl
@resource
x)");
    CHECK(ghost.get("homeurl").script == "a 50% b|c");
}

TEST_CASE("a full-width backslash escapes only what would be syntax") {
    CHECK(TestGhost(R"(# talk
＼＞あ＼／＼＞＼＄｛a｝)")
              .talk() == "＞あ＼／＼＞＄｛a｝");
}

}  // namespace kibun::test
