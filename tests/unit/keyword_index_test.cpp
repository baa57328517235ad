// The one-pass searches against naive twins, on seeded random keys and texts.
#include "text/keyword_index.h"

#include <set>

#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/characters.h"
#include "text/fold.h"

namespace kibun::test {
namespace {

std::string random_letters(Random& random, std::size_t longest) {
    constexpr std::u32string_view letters = U"あいう猫ab";
    std::string text;
    for (Id count = random.below(longest) + 1; count > 0; --count)
        append_char(text, letters[random.below(letters.size())]);
    return text;
}

}  // namespace

TEST_CASE("the keyword index finds what trying every key at every place finds") {
    Random random(7);
    std::size_t found = 0;
    for (int round = 0; round < 200; ++round) {
        KeywordIndex index;
        for (Id keys = random.below(60) + 1; keys > 0; --keys) index.add(random_letters(random, 5));
        index.finish();
        const std::string text = random_letters(random, 60);
        std::vector<KeyMatch> expected;
        for (Id begin = 0; begin < text.size(); ++begin) {
            for (Id end = begin + 1; end <= text.size(); ++end) {
                for (Id key = 0; key < index.keys().size(); ++key) {
                    if (std::string_view(text).substr(begin, end - begin) == index.keys()[key])
                        expected.push_back({begin, end, key});
                }
            }
        }
        REQUIRE(index.find_all(text) == expected);
        found += expected.size();
    }
    CHECK(found > 1000);
}

TEST_CASE("the word table hears what a naive leftmost-longest search hears") {
    Random random(11);
    std::size_t found = 0;
    for (int round = 0; round < 200; ++round) {
        std::set<std::string> words;
        std::string table = "word\n";
        for (Id count = random.below(30) + 1; count > 0; --count)
            table += *words.insert(random_letters(random, 4)).first + '\n';
        const LoadedGhost loaded = compile_ghost({{"dict/words.csv", table}});
        const std::string text = random_letters(random, 60);
        Strings expected;
        for (std::size_t at = 0; at < text.size();) {
            std::string longest;
            for (const std::string& word : words) {
                if (text.compare(at, word.size(), word) == 0 && word.size() > longest.size() &&
                    is_whole_word(text, at, at + word.size()))
                    longest = word;
            }
            if (!longest.empty()) expected.push_back(longest);
            at += std::max<std::size_t>(longest.size(), 1);
        }
        Strings heard;
        for (const FoundWord& each : loaded.dictionary.words.find_in(text))
            heard.emplace_back(loaded.dictionary.words.text(each.word));
        REQUIRE(heard == expected);
        found += heard.size();
    }
    CHECK(found > 1000);
}

TEST_CASE("the text that a regex is indexed by is in everything that it matches") {
    Random random(13);
    const Strings parts{"あ",     "い",     "a",       "b", ".",      "あ?",    "い*", "a+",
                        "(あ|b)", "[あい]", "(?:ab)?", "|", "b{0,2}", "(?!あ)", "\\w"};
    int indexed_matches = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string pattern;
        for (Id count = random.below(5) + 1; count > 0; --count) pattern += parts[random.below(parts.size())];
        const Regex regex(pattern, "");
        const std::string text = random_letters(random, 12);
        if (!regex.search(text).found || regex.required_text().empty()) continue;
        CAPTURE(pattern, text);
        REQUIRE(text.find(regex.required_text()) != std::string::npos);
        ++indexed_matches;
    }
    CHECK(indexed_matches > 50);
}

}  // namespace kibun::test
