#include "platform/files.h"
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

Files with_script(const std::string& script, const std::string& blocks = {}) {
    return {{"dict/a.eliza", script}, {"dict/b.txt", blocks}, {"dict/c.csv", R"(word,genre
パン,食べ物
)"}};
}

std::string letters_of(std::string_view text) {
    std::string letters = fold(text);
    std::erase_if(letters, [](char c) { return !is_ascii_letter(static_cast<unsigned char>(c)); });
    return letters;
}

/// The turns of the 1966 conversation that this script answers differently.
std::vector<int> turns_missed(const std::string& script) {
    TestGhost ghost(with_script(script));
    const std::string table = read_whole(outside_path("eliza/cacm1966_conversation.tsv"));
    std::vector<int> missed;
    int turn = 0;
    for (const std::string_view row : split(table, U"\r\n")) {
        const std::vector<std::string_view> cells = split(row, U"\t");
        ++turn;
        if (letters_of(ghost.hear(std::string(cells.at(0)))) != letters_of(cells.at(1))) missed.push_back(turn);
    }
    REQUIRE(turn == 15);
    return missed;
}

std::string perl_script(const std::string& name) {
    return read_whole("/usr/share/doc/libchatbot-eliza-perl/examples/" + name + ".txt");
}

}  // namespace

TEST_CASE("the 1966 conversation gives 11 replies with Hayden's script and 12 with Chatbot::Eliza's", "[outside]") {
    const std::string hayden = read_whole(outside_path("eliza/doctor_hayden.txt"));
    CHECK(turns_missed(hayden) == std::vector{4, 5, 10, 15});
    CHECK(turns_missed(perl_script("doctor")).size() == 3);
    CHECK_FALSE(TestGhost(with_script(hayden)).engine().dictionary().has_errors());
}

TEST_CASE("Chatbot::Eliza's three scripts load, once they are in UTF-8") {
    for (const char* name : {"doctor", "deutsch", "norsk"}) {
        std::string script;
        for (const char latin1 : perl_script(name)) append_char(script, static_cast<unsigned char>(latin1));
        TestGhost ghost(with_script(script));
        CAPTURE(name, ghost.problems());
        CHECK_FALSE(ghost.engine().dictionary().has_errors());
        CHECK(ghost.engine().dictionary().eliza.keys.size() > 20);
        CHECK_FALSE(ghost.hear("qqq").empty());
    }
}

TEST_CASE("keys go by rank and then by position, and give way when no pattern fits") {
    TestGhost ghost(with_script(R"(key: cat
decomp: *
reasmb: cat
key: dog
decomp: *
reasmb: dog
key: owl 5
decomp: * owl flies
reasmb: owl
key: xnone
decomp: *
reasmb: none)"));
    CHECK(ghost.hear("dog and cat") == "dog");
    CHECK(ghost.hear("cat. The owl flies") == "owl");
    CHECK(ghost.hear("the owl sleeps, and the cat too") == "cat");
    CHECK(ghost.hear("concatenate") == "none");
}

TEST_CASE("a star takes the shortest span, and post swaps in one pass") {
    TestGhost ghost(with_script(R"(pre: im i am
post: my your
post: your my
synon: sad blue
key: i
decomp: * i am* @sad *
reasmb: (3)?
decomp: * i like *
reasmb: [(1)] [(2)])"));
    CHECK(ghost.hear("im very Blue today") == "Blue?");
    CHECK(ghost.hear("so i like that i like my cat and your dog but no more") ==
          "[so] [that i like your cat and my dog]");
}

TEST_CASE("Japanese matches by character, folded, and is echoed as it was written") {
    TestGhost ghost(with_script(R"(post: 私 あなた
key: 好き
decomp: * が好き *
reasmb: (1) が好きなんだ。
key: @食べ物
decomp: * @食べ物 *?
reasmb: (2) の質問？
decomp: * @食べ物 *
reasmb: (2) だね)"));
    CHECK(ghost.hear("私はネコが好きです") == "あなたはネコが好きなんだ。");
    CHECK(ghost.hear("雨だ。でも、ﾈｺガ好キ！") == "でも、ﾈｺが好きなんだ。");
    CHECK(ghost.hear("ぱん食べる？") == "ぱんの質問？");
    CHECK(ghost.hear("パンだ") == "パンだね");
    CHECK(ghost.hear("パンクした").empty());
}

TEST_CASE("rotation and memories are saved, and the oldest memory comes before xnone") {
    TestGhost ghost(with_script(R"(key: my
decomp: $ * my *
reasmb: About (2)?
decomp: *
reasmb: one
reasmb: goto go
key: go
decomp: *
reasmb: two
key: xnone
decomp: *
reasmb: none)"));
    CHECK(ghost.hear("my cat") == "one");
    ghost.restart();
    CHECK(ghost.hear("my dog") == "two");
    CHECK(ghost.hear("my owl") == "one");
    ghost.restart();
    for (const char* expected : {"About cat?", "About dog?", "About owl?", "none"}) CHECK(ghost.hear("hm") == expected);
}

TEST_CASE("a reply comes from the first source that gives text") {
    TestGhost ghost(with_script(R"(key: a
decomp: *
reasmb: key
reasm_for_memory: memory
key: xnone
decomp: *
reasmb: none)",
                                R"(# reply
@keys b
entry
# reply
@once
keyless)"));
    CHECK(ghost.hear("a b") == "entry");
    CHECK(ghost.hear("a") == "key");
    for (const char* expected : {"memory", "memory", "keyless", "none"}) CHECK(ghost.hear("x") == expected);
}

TEST_CASE("initial greets, and quit gives a farewell that does not close the ghost") {
    TestGhost ghost(with_script(R"(initial: Hello.
final: So long.
quit: bye)"));
    CHECK(ghost.get("OnBoot").text == "Hello.");
    const Reply farewell = ghost.get("OnCommunicate", {"user", "Bye!"});
    CHECK(farewell.text == "So long.");
    CHECK(farewell.script.find("\\-") == std::string::npos);
    CHECK(ghost.get("OnClose").script.ends_with("\\-\\e"));
}

TEST_CASE("a goto loop and a missing capture are diagnostics, and the rest still answers") {
    TestGhost ghost(with_script(R"(key: a
decomp: *
reasmb: goto b
key: b
decomp: *
reasmb: goto a
key: xnone
decomp: *
reasmb: (2)
reasmb: none)"));
    CHECK(ghost.problems() ==
          Strings{"dict/a.eliza:1: goto-loop", "dict/a.eliza:4: goto-loop", "dict/a.eliza:9: no-such-capture"});
    CHECK(ghost.hear("a") == "none");
}

TEST_CASE("a pattern that would backtrack for ever is answered within the work limit") {
    std::string pattern;
    std::string message = "い";
    for (int star = 0; star < 15; ++star) pattern += "* あ ";
    for (int letter = 0; letter < 300; ++letter) message += "あ";
    TestGhost ghost(with_script(R"(key: あ
decomp: )" + pattern + "* い\nreasmb: no\ndecomp: *\nreasmb: done"));
    CHECK(ghost.hear(message) == "done");
}

TEST_CASE("an empty echo gives way to the next key, and a Japanese speaker leaves English spaces alone") {
    TestGhost ghost(Files{{"descript.txt", "sakura.name,こより"},
                          {"dict/a.eliza",
                           R"(key: cat 5
decomp: * cat *
reasmb: (2)
key: my
decomp: * my *
reasmb: こより: Your (2) now ?)"}});
    CHECK(ghost.hear("my cat") == "Your cat now?");
}

}  // namespace kibun::test
