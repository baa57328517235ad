// Which of a ghost's files are read, as what, and in which order.
#include "compiler/ghost_files.h"

#include "support/catch.h"
#include "support/test_ghost.h"

namespace kibun::test {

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
                          {"dict/talk.txt", "# talk\nHello."}});
    const Dictionary& dictionary = ghost.engine().dictionary();
    REQUIRE(dictionary.words.size() == 1);
    CHECK(dictionary.files[dictionary.words.where(0).file] == "dict/food.csv");
}

}  // namespace kibun::test
