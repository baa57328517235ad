// Which of a ghost's files are read, as what, and in which order.
#include "compiler/ghost_files.h"

#include "compiler/word_rows.h"
#include "ghost/failed_load.h"
#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {
namespace {

/// The two characters' names, and the codes of what is wrong with descript.txt.
std::string cast_of(const std::string& descript) {
    const LoadedGhost ghost = compile_ghost({{"descript.txt", descript}, {"dict/a.txt", ""}});
    std::string text = ghost.dictionary.cast.main_names();
    for (const Diagnostic& each : ghost.dictionary.diagnostics)
        text += ' ' + std::string(each.problem->code) + ':' + std::to_string(each.line);
    return text;
}

std::string in_shift_jis(const std::string& text) {
    return encode(text, Charset::shift_jis);
}

/// `word/genre/value` for each row, and then `code:line` for each problem.
Strings rows_of(const std::string& table) {
    Strings rows;
    Reporter reporter;
    read_word_rows({reporter.add_file("a.csv"), table}, reporter, [&](const WordRow& row) {
        rows.push_back(std::string(row.word) + '/' + std::string(row.genre) + '/' + std::to_string(row.value));
    });
    for (const Diagnostic& each : reporter.diagnostics)
        rows.push_back(std::string(each.problem->code) + ':' + std::to_string(each.line));
    return rows;
}

}  // namespace

TEST_CASE("a lexicon is found but not read") {
    const TempFolder folder(Files{{"dict/standard/ja.lexicon", "large"}, {"dict/Mei.PNG", "picture"}});
    const std::vector<GhostFile> files = read_ghost_files(folder.path());
    REQUIRE(files.size() == 2);
    CHECK(kind_of_file(files[0].name) == FileKind::card);
    CHECK(files[0].bytes == "picture");
    CHECK(kind_of_file(files[1].name) == FileKind::lexicon);
    CHECK(files[1].bytes.empty());
    CHECK(files[1].path == folder.path("dict/standard/ja.lexicon"));
}

TEST_CASE("an author's row wins over a standard one whose file sorts later") {
    const std::string header = "word,genre,value\n";
    TestGhost ghost(Files{{"dict/food.csv", header + "natto,food,-3"},
                          {"dict/standard/words.csv", header + "natto,food,2"},
                          {"dict/talk.txt", R"(# talk
Hello.)"}});
    const Dictionary& dictionary = ghost.engine().dictionary();
    REQUIRE(dictionary.words.size() == 1);
    CHECK(dictionary.files[dictionary.words.where(0).file] == "dict/food.csv");
}

TEST_CASE("a decomposed file name is the same name, in the same place") {
    const TempFolder folder(Files{{"dict/か\u3099.txt", "a"}, {"dict/かん.txt", "b"}});
    const std::vector<GhostFile> files = read_ghost_files(folder.path());
    REQUIRE(files.size() == 2);
    CHECK(files[1].name == "dict/が.txt");
    CHECK(files[1].bytes == "a");
}

TEST_CASE("descript.txt is read in its own charset") {
    const std::string names = "sakura.name,表子\r\nkero.name,ポチ\r\n";
    for (const std::string& descript : Strings{
             in_shift_jis(names),
             in_shift_jis("charset,Shift_JIS\r\n" + names),
             "// a dash — from elsewhere\r\n" + in_shift_jis(names),
             names,
             std::string(byte_order_mark) + names,
             in_shift_jis("// 古いメモ\r\n") + names,
             "Charset, utf-8\r\n" + names + in_shift_jis("craftmanw,作者"),
             "sakura.name2,おもて\nsakura.name,表子\nkero.name,ホ\u309Aチ",
         })
        CHECK(cast_of(descript) == "表子, ポチ");
    CHECK(cast_of("charset,Shift_JIS\r\n" + names) == "表子, ポチ unreadable-descript:2");
    CHECK(cast_of(in_shift_jis("charset,UTF-8\r\n" + names)).ends_with("unreadable-descript:2"));
    CHECK(cast_of(std::string("\xFF\xFEs\0", 4)) == "sakura, kero unreadable-descript:1");
}

TEST_CASE("a row pasted from a spreadsheet is parted at its tabs") {
    CHECK(rows_of("word,genre,value\n"
                  "猫\t動物\t3\n"
                  "tea\tdrink, hot\t1\n"
                  "\"well, well\"\tphrase\t\n"
                  "dog,\tanimal\t,\t2\n"
                  ",,x\n") ==
          Strings{"猫/動物/3", "tea/drink, hot/1", "well, well/phrase/0", "dog/animal/2", "missing-word:6"});
    CHECK(rows_of("word;genre\n猫\t動物") == Strings{"猫/動物/0"});
}

TEST_CASE("a Markdown fence around a table is no word") {
    CHECK(rows_of("```csv\nword,genre\n猫,動物\n```\n") == Strings{"猫/動物/0"});
}

TEST_CASE("a row with another delimiter is named") {
    CHECK(rows_of("word\tgenre\n猫,動物").back() == "other-delimiter:2");
    CHECK(rows_of(R"(word,genre,value
猫;動物;3)")
              .back() == "other-delimiter:2");
    CHECK(rows_of("word,genre,value\n猫,動物\t3").back() == "other-delimiter:2");
    CHECK(rows_of("word\tgenre\nwell, well\t") == Strings{"well, well//0"});
}

TEST_CASE("a kibun.ini that is empty or half-saved for a tick does not end live reload") {
    for (const char* half : {"", "LIVE_REL", "LIVE_RELOAD="}) {
        TestGhost ghost(R"(# OnA
one)",
                        "", "LIVE_RELOAD=1");
        ghost.folder.write("kibun.ini", half);
        ghost.tick();
        ghost.folder.write("kibun.ini", "LIVE_RELOAD=1");
        ghost.tick();
        ghost.folder.write("dict/more.txt", R"(# OnB
two)");
        ghost.tick();
        CHECK(ghost.get("OnB").text == "two");
    }
}

TEST_CASE("live reload stops when it is turned off, and never starts by itself") {
    TestGhost turned_off(R"(# OnA
one)",
                         "", "LIVE_RELOAD=1");
    turned_off.folder.write("kibun.ini", "LIVE_RELOAD=0 ; for the release");
    turned_off.tick();
    TestGhost never_on(R"(# OnA
one)");
    never_on.folder.write("kibun.ini", "LIVE_RELOAD=1");
    for (TestGhost* ghost : {&turned_off, &never_on}) {
        ghost->folder.write("dict/more.txt", R"(# OnB
two)");
        ghost->tick();
        CHECK(ghost->get("OnB").status == 204);
    }
}

TEST_CASE("kept files are as they were after they have been compiled") {
    const std::string mark(byte_order_mark);
    const std::vector<GhostFile> before{{"dict/a.csv", mark + "word,genre\ntea,drink"},
                                        {"dict/b.csv", "word"},
                                        {"dict/c.txt", mark + "# OnA\n${drink}, with a little milk"},
                                        {"dict/d.txt", "# OnB\nか\u3099"},
                                        {"dict/e.txt", mark},
                                        {"dict/f.txt", ""},
                                        {"dict/g.txt", "\xFF"}};
    for (const bool keeps_writing : {false, true}) {
        std::vector<GhostFile> files = before;
        CHECK(compile_kept_files(files, keeps_writing).dictionary.variants.size() == 2);
        for (std::size_t index = 0; index < files.size(); ++index) CHECK(files[index].bytes == before[index].bytes);
    }
}

TEST_CASE("a lesson takes in its word, and no edit of the files") {
    TestGhost ghost(R"(# OnA
${drink})",
                    R"(word,genre
coffee,drink)");
    ghost.folder.write("dict/more.txt", R"(# OnB
two)");
    const Id words = ghost.engine().dictionary().words.size();
    ghost.get("OnTeach", {"cocoa", "drink", "yes"});
    CHECK(ghost.engine().dictionary().words.size() == words + 1);
    CHECK(ghost.get("OnB").status == 204);
}

TEST_CASE("a simulated tick does not look at the disk") {
    const TempFolder folder(Files{{"kibun.ini", "LIVE_RELOAD=1"}, {"dict/a.txt", ""}});
    EngineOptions options{folder.path()};
    options.reloads_on_ticks = false;
    Engine engine(options);
    folder.write("dict/a.txt", R"(# OnB
two)");
    engine.request(make_request("GET", "OnSecondChange", {"0", "0", "0", "1", "0"}));
    CHECK(Reply(engine.request(make_request("GET", "OnB"))).status == 204);
    CHECK(engine.reload_if_changed());
    CHECK(Reply(engine.request(make_request("GET", "OnB"))).text == "two");
}

TEST_CASE("load-failed: a ghost that could not be loaded says why") {
    const auto answer = [](const std::string& id, const std::string& headers = {}) {
        return Reply(answer_after_failed_load(make_request("GET", id, {}, headers), R"(no room \-)"));
    };
    CHECK(answer("OnBoot").text.find("could not be loaded (no room -)") != std::string::npos);
    CHECK(answer("OnSecondChange").status == 500);
    CHECK(answer("OnSecondChange").header("ErrorDescription").find("読み込めません") != std::string::npos);
    CHECK(answer("OnClose").status == 204);
    CHECK(answer("OnBoot", "SecurityLevel: external\r\n").raw.find("no room") == std::string::npos);
}

}  // namespace kibun::test
