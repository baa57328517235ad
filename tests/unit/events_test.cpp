#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

constexpr const char* five_seconds = "TALK_INTERVAL=0\nTALK_INTERVAL_DETAIL=5\nTALK_INTERVAL_ADDITION=0\nAUTO_WAIT=0\n";

/// The nth id that the engine made for a choice or an input box.
std::string callback_id(const Reply& reply, int number = 0) {
    std::size_t begin = reply.script.find("kibun.");
    while (number-- > 0) begin = reply.script.find("kibun.", begin + 1);
    return reply.script.substr(begin, reply.script.find_first_of(",]", begin) - begin);
}

Strings mouse_on(const std::string& part, const std::string& scope = "0", const std::string& button = "0") {
    return {"10", "20", "0", scope, part, button, "mouse"};
}

}  // namespace

TEST_CASE("a boot sets both surfaces, and a close ends with \\-") {
    TestGhost ghost(R"(# 起動時
やあ
# OnClose
またね\e
# OnGhostChanging
交代)",
                    "", "AUTO_WAIT=0");
    CHECK(ghost.get("OnFirstBoot").status == 204);
    CHECK(ghost.get("OnBoot").script == R"(\0\s[0]\1\s[10]\0やあ\e)");
    CHECK(ghost.get("OnGhostChanging").script == R"(\0交代\e)");
    CHECK(ghost.get("OnCloseAll").status == 204);
    CHECK(ghost.get("OnClose").script == R"(\0またね\-\e)");
}

TEST_CASE("the idle timer counts ticks from the last speech") {
    TestGhost ghost(R"(# talk
独り言
# OnA
x)",
                    "", five_seconds);
    CHECK(ghost.tick(4).status == 204);
    CHECK(ghost.tick().text == "独り言");
    ghost.tick(3);
    ghost.get("OnA");
    CHECK(ghost.tick(4).status == 204);
    CHECK(ghost.get("OnSecondChange", {"1", "false", "false", "true"}).text == "独り言");
    CHECK(TestGhost(R"(# talk
x)",
                    "", "TALK_INTERVAL=0")
              .tick(400)
              .status == 204);
}

TEST_CASE("by default a talk comes after three minutes and up to thirty seconds") {
    TestGhost ghost(R"(# talk
x)");
    std::vector<int> gaps;
    while (gaps.size() < 15) {
        gaps.push_back(1);
        while (ghost.tick().status == 204 && gaps.back() < 300) ++gaps.back();
    }
    std::sort(gaps.begin(), gaps.end());
    CHECK(gaps.front() >= 180);
    CHECK(gaps.back() <= 210);
    CHECK(gaps.back() - gaps.front() > 10);
}

TEST_CASE("the ghost never talks over the user") {
    TestGhost ghost(R"(# talk
独り言
# OnMenu
> 閉じる -> 無言
# 無言
# OnAsk
>? username)",
                    "", five_seconds);
    const Strings can_talk{"1", "0", "0", "1"};
    for (int tick = 0; tick < 6; ++tick) {
        CHECK(ghost.notify("OnSecondChange", can_talk).status == 204);
        for (const char* flag : {"0", "false"}) CHECK(ghost.get("OnSecondChange", {"1", "0", "0", flag}).status == 204);
        for (const std::string status : {"talking", "balloon(0=0),opening(input)", "choosing", "minimizing"}) {
            CHECK(ghost.get("OnSecondChange", can_talk, "Status: " + status + "\r\n").status == 204);
        }
    }
    CHECK(ghost.get("OnSecondChange", can_talk, "Status: balloon(0=0)\r\n").text == "独り言");

    // ninix sends no Status.
    ghost.restart();
    const Reply menu = ghost.get("OnMenu");
    CHECK(ghost.tick(60).status == 204);
    ghost.get("OnChoiceSelect", {callback_id(menu)});
    CHECK(ghost.tick().text == "独り言");
    ghost.get("OnAsk");
    CHECK(ghost.tick(60).status == 204);
    ghost.get("OnUserInputCancel", {"", "cancel"});
    CHECK(ghost.tick().text == "独り言");
}

TEST_CASE("stroking, poking and the wheel go by character and body part") {
    TestGhost ghost(
        R"(# なでられ.Head
頭
# OnStroke
${part}
# OnStroke.kero
相方
# OnPoke.Face
顔
# OnMenu
品書き
# OnWheel.Head
回転
# OnMouseClick
単)");
    const auto rub = [&](const Strings& where, int moves) {
        std::string said;
        while (moves-- > 0) said += ghost.get("OnMouseMove", where).text;
        return said;
    };
    CHECK(rub(mouse_on("Head"), 39).empty());
    ghost.now += 10;
    CHECK(rub(mouse_on("Head"), 39).empty());
    CHECK(rub(mouse_on("Head"), 41) == "頭頭");
    CHECK(rub(mouse_on("Hand"), 40) == "Hand");
    CHECK(rub(mouse_on("Head", "1"), 40) == "相方");
    CHECK(rub(mouse_on(""), 100).empty());

    CHECK(ghost.get("OnMouseDoubleClick", mouse_on("Face")).text == "顔");
    CHECK(ghost.get("OnMouseDoubleClick", mouse_on("Head")).text == "品書き");
    CHECK(ghost.get("OnMouseDoubleClick", mouse_on("Face", "0", "1")).status == 204);
    CHECK(ghost.get("OnMouseClick", mouse_on("Face")).text == "単");
    CHECK(ghost.get("OnMouseClick", mouse_on("Face", "0", "1")).status == 204);
    CHECK(ghost.get("OnMouseWheel", mouse_on("Head")).text == "回転");
    CHECK(ghost.get("OnMouseWheel", mouse_on("Head")).status == 204);
}

TEST_CASE("going off screen and overlapping are told once, each way") {
    TestGhost ghost(R"(# OnOffscreenStart
外
# OnOffscreenEnd
内
# 重なり開始
重
# 重なり終了
離)");
    std::string said;
    for (const std::string flags : {"00", "10", "10", "11", "11", "00", "00", "00"}) {
        said += ghost.get("OnSecondChange", {"1", flags.substr(0, 1), flags.substr(1), "1"}).text + ".";
    }
    CHECK(said == ".外..重..内.離..");
}

TEST_CASE("the hour is chimed once, late if need be, and not long after") {
    TestGhost ghost(R"(# 時報
${hour}時)",
                    "", "TALK_INTERVAL=0");
    CHECK(ghost.tick().status == 204);
    ghost.now += 50 * 60;
    ghost.notify("OnSecondChange", {"1", "0", "0", "0"});
    CHECK(ghost.tick().text == "13時");
    CHECK(ghost.get("OnHourTimeSignal").status == 204);
    CHECK(ghost.tick(5).status == 204);
    ghost.now += 90 * 60;
    CHECK(ghost.tick(5).status == 204);
}

TEST_CASE("choices, anchors and input boxes lead to blocks") {
    TestGhost ghost(R"(
# variables
@var age = 0
# OnMenu
どうする？
＞　買う, ${hour}　ー＞　おつかい
> 三つ → おつかい("3,]")
# おつかい
買った${input}
# OnAsk
＞？　age　－＞　歳
# 歳
${input}/${age}
)",
                    "", "AUTO_WAIT=0");
    const Reply menu = ghost.get("OnMenu");
    CHECK(menu.script == R"(\0どうする？\n\![*]\q["買う, 12",)" + callback_id(menu) + R"(]\n\![*]\q[三つ,)" +
                             callback_id(menu, 1) + R"(]\e)");
    CHECK(ghost.get("OnChoiceSelectEx", {"買う", callback_id(menu)}).status == 204);
    CHECK(ghost.get("OnChoiceSelect", {callback_id(menu)}).text == "買った");
    CHECK(ghost.get("OnChoiceSelect", {callback_id(menu, 1)}).text == "買った3,]");
    CHECK(ghost.get("OnAnchorSelect", {"おつかい"}).text == "買った");
    CHECK(ghost.get("OnChoiceSelect", {"nothing"}).status == 204);

    const Reply question = ghost.get("OnAsk");
    CHECK(question.script.starts_with(R"(\![open,inputbox,kibun.)"));
    CHECK(ghost.get("OnUserInput", {callback_id(question), "２０"}).text == "２０/20");
    CHECK(ghost.get("OnUserInput", {callback_id(question), "秘密"}).text == "秘密/20");
    CHECK(ghost.get("OnUserInput", {"歳", "x"}).text == "x/20");
}

TEST_CASE("the user's name comes from the baseware until the ghost is told one") {
    TestGhost ghost(R"(# OnA
${username}
# OnB
@do username = reference0)");
    ghost.notify("OnNotifyUserInfo", {"あだ名", "本名"});
    CHECK(ghost.get("OnA").text == "あだ名");
    CHECK(ghost.get("username").status == 204);
    ghost.get("OnB", {"\\-きみ"});
    ghost.restart();
    CHECK(ghost.get("OnA").text == "\\-きみ");
    CHECK(ghost.get("username").script == "＼-きみ");
}

TEST_CASE("a dislike is not taken for the yes or the like inside it") {
    for (const char* answer : {"うんざり", "それはいらない", "好きくない"}) {
        TestGhost ghost(R"(# talk
桃)");
        ghost.get("OnTeach", {"桃", "くだもの", answer});
        ghost.talk();
        CHECK(ghost.mood() == -2);
    }
}

TEST_CASE("a taught word is used at once, and after a restart") {
    TestGhost ghost(R"(# talk
${果物}
# 果物
@genres くだもの
# 教わった後
${input}ね)",
                    R"(word,pos,genre
犬,名詞,動物)");
    CHECK(ghost.talk() == "アレ");
    CHECK(ghost.get("OnTeach", {" "}).status == 312);
    CHECK(ghost.get("OnTeach", {"=桃"}).status == 311);
    CHECK(ghost.get("OnTeach", {"=桃", "くだもの"}).status == 311);
    CHECK(ghost.get("OnTeach", {"=桃", "くだもの", "紫"}).status == 312);
    CHECK(ghost.get("OnTeach", {"=桃", "くだもの", "好きです"}).text == "=桃ね");
    CHECK(ghost.talk() == "=桃");
    CHECK(ghost.mood() == 2);

    ghost.restart();
    ghost.get("OnTeach", {"=桃", "くだもの", "あまり好きじゃない"});
    ghost.restart();
    CHECK(ghost.folder.read("var/learned.csv") ==
          "\xEF\xBB\xBFword,pos,genre,title,value,forms,feeling\r\n'=桃,名詞,くだもの,一般,-2,,\r\n");
    CHECK(ghost.talk() == "=桃");
    CHECK(ghost.mood() == 0);
}

TEST_CASE("a changed talk interval takes effect, and overlays kibun.ini") {
    TestGhost ghost(R"(# talk
x
# OnA
@do talk_interval = 1.5)",
                    "", five_seconds);
    ghost.get("OnA");
    CHECK(ghost.tick(89).status == 204);
    CHECK(ghost.tick().text == "x");
    CHECK(ghost.folder.read("var/settings.ini") == "TALK_INTERVAL=1\r\nTALK_INTERVAL_DETAIL=30\r\n");
    ghost.restart();
    CHECK(ghost.engine().mind().talk_seconds() == 90);
}

TEST_CASE("mood, memory, variables and used variants survive an edit") {
    const std::string talks = R"(# talk
@lines
一
二
三
四
)";
    TestGhost ghost((R"(# variables
@var n = 0
# OnA
@do n += 1
${物}
)" + talks)
                        .c_str(),
                    R"(word,genre,title,value
海,物,夏,5)");
    ghost.get("OnA");
    std::string said = ghost.talk() + ghost.talk() + ghost.talk();
    ghost.unload();

    ghost.folder.write("dict/main.txt", R"(# OnB
${n} ${topic} ${senti}
# talk
五
)" + talks +
                                            R"(# variables
@var other = 0
@var n = 0)");
    ghost.folder.write("dict/words.csv", R"(word,title
雪,冬
海,夏)");
    ghost.restart();
    CHECK(ghost.get("OnB").text == "1 夏 5");
    said += ghost.talk() + ghost.talk();
    for (const char* each : {"一", "二", "三", "四", "五"}) CHECK(said.find(each) != std::string::npos);
}

TEST_CASE("with LIVE_RELOAD a saved file takes effect on the next tick, and its mistakes show") {
    TestGhost ghost(R"(# variables
@var n = 0
# OnA
@do n += 1
旧${n})",
                    "", "LIVE_RELOAD=1");
    CHECK(ghost.get("OnA").text == "旧1");
    CHECK(ghost.tick().status == 204);
    ghost.folder.write("dict/main.txt", R"(# variables
@var n = 0
# OnA
@do n += 1
新しい${n}
# OnB
@iff x)");
    CHECK(ghost.tick().text.find("dict/main.txt:7: ") != std::string::npos);
    CHECK(ghost.get("OnA").text == "新しい2");
}

}  // namespace kibun::test
