// Kibun as a SAORI. tests/product/test_saori.py has real modules in both directions.
#include "store/save_format.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

Reply call_as_saori(TestGhost& ghost, const Strings& arguments, Charset charset = Charset::utf8) {
    return ghost.send(write_saori_call(arguments, charset));
}

constexpr const char* served_blocks = R"(# variables
@var n = 0 in 0..9
@var note = ""
# reply
@keys 好き
うん
# あいさつ
やあ${input}
もち: どうも
# おやつ
@genres お菓子
# when
@on change n
@if n == 9
満点)";

}  // namespace

TEST_CASE("a SAORI call hears, says, gets, sets and gives a word") {
    TestGhost ghost(served_blocks, R"(word,genre,value
好き,気持ち,12
すあま,お菓子,0)",
                    "AUTO_WAIT=0");
    CHECK(ghost.send(write_saori_probe()).raw.starts_with("SAORI/1.0 200 OK\r\n"));
    const Reply heard = call_as_saori(ghost, {"hear", "好きだよ"}, Charset::shift_jis);
    CHECK(heard.header("Charset") == "Shift_JIS");
    CHECK(heard.header("Result") + heard.header("Value0") + heard.header("Value1") + heard.header("Value2") ==
          "うんうん112");
    CHECK(call_as_saori(ghost, {"say", "あいさつ", "\\-"}).header("Result") == "\\0やあ\\\\-\\1どうも");
    CHECK(call_as_saori(ghost, {"word", "お菓子"}).header("Result") +
              call_as_saori(ghost, {"WORD", "おやつ"}).header("Result") ==
          "すあますあま");
    CHECK(call_as_saori(ghost, {"set", "n", "3"}).status == 204);
    CHECK(call_as_saori(ghost, {"get", "n"}).header("Result") +
              call_as_saori(ghost, {"get", "senti"}).header("Result") ==
          "312");
    CHECK(call_as_saori(ghost, {"set", "n", "50"}).header("Result") == "満点");
    call_as_saori(ghost, {"set", "note", "%username"});
    CHECK(call_as_saori(ghost, {"get", "note"}).header("Result") == "\\%username");
    CHECK(call_as_saori(ghost, {"hear", "……"}).status == 204);
}

TEST_CASE("Satori gets no brackets that it would run") {
    TestGhost ghost(R"(# reply
${input})");
    const Reply reply = ghost.send(
        "EXECUTE SAORI/1.0\r\nCharset: UTF-8\r\nSender: SATORI\r\nArgument0: hear\r\nArgument1: （set）\r\n\r\n");
    CHECK(reply.header("Result") + reply.header("Value0") == "(set)(set)");
}

TEST_CASE("a wrong SAORI call gets 400 and a reason") {
    TestGhost ghost(served_blocks, R"(word,genre
すあま,お菓子)");
    for (const Strings& call : {Strings{},
                                {"sing"},
                                {"say", "nothing"},
                                {"get", "m"},
                                {"set", "n", "many"},
                                {"set", "hour", "1"},
                                {"word", ""}}) {
        const Reply reply = call_as_saori(ghost, call);
        CHECK(reply.status == 400);
        CHECK_FALSE(reply.header("ErrorDescription").empty());
    }
}

TEST_CASE("without ticks, a SAORI saves at once and lives the minutes between calls") {
    TestGhost ghost(R"(# hurt
@do feel("pain")
ow)",
                    "", "AFFECT=1");
    call_as_saori(ghost, {"say", "hurt"});
    CHECK(parse_save(ghost.folder.read("var/save.json")).state.value_or(State{}).replies == 1);
    CHECK(call_as_saori(ghost, {"get", "fear"}).header("Result") == "0.4");
    ghost.now += 2 * seconds_per_minute;
    CHECK(call_as_saori(ghost, {"get", "fear"}).header("Result") == "0.324");
    ghost.now += seconds_per_day;
    CHECK(call_as_saori(ghost, {"get", "fear"}).header("Result") == "0");
}

TEST_CASE("a SAORI's word comes alone, and a mistake at its boot is reported") {
    TestGhost ghost(R"(# when
@on boot
おはよう${1 / 0}
# a
やあ)",
                    R"(word,genre
すあま,お菓子)",
                    "AUTO_WAIT=0");
    const Reply word = call_as_saori(ghost, {"word", "お菓子"});
    CHECK(word.header("Result") == "すあま");
    CHECK(word.raw.find("dict/main.txt:3") != std::string::npos);
    CHECK(call_as_saori(ghost, {"say", "a"}).header("Result").ends_with("おはよう"));
}

TEST_CASE("a mistake elsewhere is no reply to a SAORI's caller or to another ghost") {
    TestGhost ghost(R"(# OnX
${nope}
# reply
@keys a
ok)");
    CHECK(call_as_saori(ghost, {"hear", "zzz"}).status == 204);
    CHECK(ghost.get("OnCommunicate", {"other", "zzz"}).status == 204);
}

}  // namespace kibun::test
