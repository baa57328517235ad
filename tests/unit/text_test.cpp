#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/calendar.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun::test {

TEST_CASE("a separate mark is found wherever it lies in a text") {
    for (const std::string apart : {"e\u0301", "か\u3099", "は\u309A", "\u1100\u1161"}) {
        for (std::size_t before = 0; before < 40; ++before) {
            const std::string text = std::string(before, 'x') + apart + std::string(40 - before, 'x');
            CHECK_FALSE(is_composed(text));
            CHECK(is_composed(compose(text)));
        }
    }
}

TEST_CASE("the quick way through UTF-8 refuses just what the library does") {
    constexpr std::string_view edges = "a\x7F\x80\x82\x99\x9F\xA0\xBF\xC1\xC2\xE0\xE1\xE2\xE3\xEC\xED\xEF\xF0\xF4\xF5";
    Random random(1);
    for (int round = 0; round < 20'000; ++round) {
        std::string bytes = random.below(2) == 0 ? "a猫" : "";
        for (Id count = random.below(5); count > 0; --count) bytes += edges[random.below(edges.size())];
        bytes.append(random.below(4), 'x');
        if (is_utf8(bytes) != utf8::is_valid(bytes.begin(), bytes.end())) FAIL(bytes_to_hex(bytes));
    }
}

TEST_CASE("folding ignores case, width and kana, and remembers the original") {
    CHECK(fold("ＡｂÄ　　１ネコｶﾞﾊﾟヴか\u3099Ж") == "abä 1ねこがぱゔがж");
    const FoldedText text("あｶﾞＡ");
    CHECK(text.original(3, 6) == "ｶﾞ");
    CHECK(text.original(6, 7) == "Ａ");
}

TEST_CASE("words are found leftmost-longest, and Latin ones only whole") {
    const LoadedGhost ghost = compile_ghost({{"dict/a.csv", R"(別表記,単語
,猫
,猫舌
,舌打ち
,art
どらやき,どら焼き)"}});
    const WordTable& words = ghost.dictionary.words;
    std::string found;
    for (const FoundWord& each : words.find_in(fold("猫舌打ち start ＡＲＴ猫ﾄﾞﾗﾔｷ")))
        found += std::string(words.text(each.word)) + ' ';
    CHECK(found == "猫舌 art 猫 どら焼き ");
}

TEST_CASE("numbers and times are read and written the same everywhere") {
    CHECK(parse_number(" －１２．５ ") == -12.5);
    for (const char* text : {"", "-", "1e3", "1.2.3", "nan", "0x10", "1,000"}) CHECK_FALSE(parse_number(text));
    CHECK(format_number(-0.0000001) == "0");
    CHECK(format_number(0.9999999) == "1");
    CHECK(format_number(-1234567890123.25) == "-1234567890123.25");
    CHECK(format_time(parse_time("2028/2/29 7:05").value_or(0)) == "2028-02-29 07:05:00");
    CHECK_FALSE(parse_time("2027-02-29"));
}

TEST_CASE("CHARSET=Shift_JIS decodes the dictionaries, and nothing is guessed without it") {
    const std::string blocks = "# OnA\r\x95\x5C\r";
    TestGhost declared(Files{{"kibun.ini", "charset = Shift_JIS"}, {"dict/a.txt", blocks}});
    CHECK(declared.get("OnA").text == "表");
    CHECK(TestGhost(Files{{"dict/a.txt", blocks}}).problems() == Strings{"dict/a.txt:2: not-utf8"});
}

TEST_CASE("a line break in a cell parts its forms") {
    TestGhost ghost(R"(# reply
ok)",
                    "word,value,forms\ncake,5,\"gateau\r\ntorte\"");
    ghost.hear("torte");
    CHECK(ghost.mood() == 5);
}

TEST_CASE("trim takes every space, and nothing else, from either end") {
    for (char32_t c = 1; c <= 0xFFFF; ++c) {
        if (c >= 0xD800 && c <= 0xDFFF) continue;
        std::string one;
        append_char(one, c);
        const std::string before = one + 'a';
        const std::string after = 'a' + one;
        if ((trim(before) == "a") != is_space(c) || (trim(after) == "a") != is_space(c)) FAIL(static_cast<int>(c));
    }
    CHECK(trim("　あ　") == "あ");
}

TEST_CASE("a duration may say that it is later") {
    CHECK(parse_duration("３分後") == 180);
    CHECK(parse_duration("2時間後") == 7200);
    CHECK_FALSE(parse_duration("3後"));
}

TEST_CASE("a line of any length ends at CR, LF or both") {
    for (const std::size_t length : {0U, 127U, 128U, 129U, 256U}) {
        for (const char* ending : {"\r", "\n", "\r\n"}) {
            const std::string text = std::string(length, 'a').append(ending).append(length, 'b');
            std::string_view rest = text;
            CHECK(take_line(rest) == std::string(length, 'a'));
            CHECK(take_line(rest) == std::string(length, 'b'));
        }
    }
}

}  // namespace kibun::test
