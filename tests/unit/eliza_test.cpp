#include "platform/files.h"
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

Files with_script(const std::string& script, const std::string& blocks = {}) {
    return {{"dict/a.eliza", script}, {"dict/b.txt", blocks}, {"dict/c.csv", "word,genre\nパン,食べ物\n"}};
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
    TestGhost ghost(
        with_script("key: cat\ndecomp: *\nreasmb: cat\nkey: dog\ndecomp: *\nreasmb: dog\n"
                    "key: owl 5\ndecomp: * owl flies\nreasmb: owl\nkey: xnone\ndecomp: *\nreasmb: none"));
    CHECK(ghost.hear("dog and cat") == "dog");
    CHECK(ghost.hear("cat. The owl flies") == "owl");
    CHECK(ghost.hear("the owl sleeps, and the cat too") == "cat");
    CHECK(ghost.hear("concatenate") == "none");
}

TEST_CASE("a star takes the shortest span, and post swaps in one pass") {
    TestGhost ghost(
        with_script("pre: im i am\npost: my your\npost: your my\nsynon: sad blue\n"
                    "key: i\ndecomp: * i am* @sad *\nreasmb: (3)?\ndecomp: * i like *\nreasmb: [(1)] [(2)]"));
    CHECK(ghost.hear("im very Blue today") == "Blue?");
    CHECK(ghost.hear("so i like that i like my cat and your dog but no more") ==
          "[so] [that i like your cat and my dog]");
}

TEST_CASE("Japanese matches by character, folded, and is echoed as it was written") {
    TestGhost ghost(
        with_script("post: 私 あなた\nkey: 好き\ndecomp: * が好き *\nreasmb: (1) が好きなんだ。\n"
                    "key: @食べ物\ndecomp: * @食べ物 *?\nreasmb: (2) の質問？\ndecomp: * @食べ物 *\nreasmb: (2) だね"));
    CHECK(ghost.hear("私はネコが好きです") == "あなたはネコが好きなんだ。");
    CHECK(ghost.hear("雨だ。でも、ﾈｺガ好キ！") == "でも、ﾈｺが好きなんだ。");
    CHECK(ghost.hear("ぱん食べる？") == "ぱんの質問？");
    CHECK(ghost.hear("パンだ") == "パンだね");
    CHECK(ghost.hear("パンクした").empty());
}

TEST_CASE("rotation and memories are saved, and the oldest memory comes before xnone") {
    TestGhost ghost(
        with_script("key: my\ndecomp: $ * my *\nreasmb: About (2)?\ndecomp: *\nreasmb: one\nreasmb: goto go\n"
                    "key: go\ndecomp: *\nreasmb: two\nkey: xnone\ndecomp: *\nreasmb: none"));
    CHECK(ghost.hear("my cat") == "one");
    ghost.restart();
    CHECK(ghost.hear("my dog") == "two");
    CHECK(ghost.hear("my owl") == "one");
    ghost.restart();
    for (const char* expected : {"About cat?", "About dog?", "About owl?", "none"}) CHECK(ghost.hear("hm") == expected);
}

TEST_CASE("a reply comes from the first source that gives text") {
    TestGhost ghost(
        with_script("key: a\ndecomp: *\nreasmb: key\nreasm_for_memory: memory\nkey: xnone\ndecomp: *\nreasmb: none",
                    "# reply\n@keys b\nentry\n# reply\n@once\nkeyless"));
    CHECK(ghost.hear("a b") == "entry");
    CHECK(ghost.hear("a") == "key");
    for (const char* expected : {"memory", "memory", "keyless", "none"}) CHECK(ghost.hear("x") == expected);
}

TEST_CASE("initial greets, and quit gives a farewell that does not close the ghost") {
    TestGhost ghost(with_script("initial: Hello.\nfinal: So long.\nquit: bye"));
    CHECK(ghost.get("OnBoot").text == "Hello.");
    const Reply farewell = ghost.get("OnCommunicate", {"user", "Bye!"});
    CHECK(farewell.text == "So long.");
    CHECK(farewell.script.find("\\-") == std::string::npos);
    CHECK(ghost.get("OnClose").script.ends_with("\\-\\e"));
}

TEST_CASE("a goto loop and a missing capture are diagnostics, and the rest still answers") {
    TestGhost ghost(
        with_script("key: a\ndecomp: *\nreasmb: goto b\nkey: b\ndecomp: *\nreasmb: goto a\n"
                    "key: xnone\ndecomp: *\nreasmb: (2)\nreasmb: none"));
    CHECK(ghost.problems() ==
          Strings{"dict/a.eliza:1: goto-loop", "dict/a.eliza:4: goto-loop", "dict/a.eliza:9: no-such-capture"});
    CHECK(ghost.hear("a") == "none");
}

TEST_CASE("a pattern that would backtrack for ever is answered within the work limit") {
    std::string pattern;
    std::string message = "い";
    for (int star = 0; star < 15; ++star) pattern += "* あ ";
    for (int letter = 0; letter < 300; ++letter) message += "あ";
    TestGhost ghost(with_script("key: あ\ndecomp: " + pattern + "* い\nreasmb: no\ndecomp: *\nreasmb: done"));
    CHECK(ghost.hear(message) == "done");
}

TEST_CASE("an empty echo gives way to the next key, and a Japanese speaker leaves English spaces alone") {
    TestGhost ghost(
        Files{{"descript.txt", "sakura.name,こより"},
              {"dict/a.eliza",
               "key: cat 5\ndecomp: * cat *\nreasmb: (2)\nkey: my\ndecomp: * my *\nreasmb: こより: Your (2) now ?"}});
    CHECK(ghost.hear("my cat") == "Your cat now?");
}

}  // namespace kibun::test
