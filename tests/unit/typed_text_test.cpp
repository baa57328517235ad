// Kana, width, case, accents and dates.
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/characters.h"
#include "text/convert.h"
#include "text/fold.h"
#include "text/strings.h"
#include "text/typed_date.h"
#include "text/unicode.h"

namespace kibun::test {
namespace {

/// Each line is a date, or `none`, and the ways to type it with `|` between.
void check_dates(std::string_view today, std::string_view table) {
    const Day day = day_of(parse_time(today).value());
    for (std::string_view line : split(table, U"\n")) {
        const std::string_view expected = take_word(line);
        for (const std::string_view typed : split(line, U"|")) {
            INFO(typed);
            const std::optional<Day> found = parse_date(typed, day);
            CHECK((found ? format_time(*found * seconds_per_day, "YYYY-MM-DD") : "none") == expected);
            CHECK(parse_date(fold(typed), day) == found);
        }
    }
}

}  // namespace

TEST_CASE("text changes its kana, width and case") {
    CHECK(to_hiragana("ラーメンとｶﾞﾗｽとヴァイオリン、イスヾ、猫A") == "らーめんとがらすとゔぁいおりん、いすゞ、猫A");
    CHECK(to_katakana("らーめんとﾊﾟﾝ、いすゞ、猫Ａ") == "ラーメントパン、イスヾ、猫Ａ");
    CHECK(to_half_width("ＡＢｃ　１２！ガラスのパン、ヴー。ヶ猫") == "ABc 12!ｶﾞﾗｽのﾊﾟﾝ､ｳﾞｰ｡ヶ猫");
    CHECK(to_full_width("ABc 12!~ｶﾞﾗｽのﾊﾟﾝ､ｱﾞ\n") == "ＡＢｃ　１２！～ガラスのパン、ア゛\n");
    CHECK(to_upper_case("café ÿ việt ｋｉ ß 猫") == "CAFÉ Ÿ VIỆT ＫＩ ß 猫");
    CHECK(to_lower_case("CAFÉ Ÿ ȘTIU ЁЖ ＫＩ") == "café ÿ știu ёж ｋｉ");
}

TEST_CASE("decomposed text is joined, and nothing else changes") {
    CHECK(compose("こ\u3099はんとハ\u309Aン") == "ごはんとパン");
    CHECK(compose("cafe\u0301 Vie\u0323\u0302t!") == "café Việt!");
    CHECK(compose("\u1112\u1161\u11AB\u1100\u1173\u11AF") == "한글");
    for (const std::string kept : {"\uFA19\u212B", "あ\u3099", "\u0301q\u0301", "\u0915\u093C", "ｶﾞ", ""})
        CHECK(compose(kept) == kept);
    CHECK(encode("こ\u3099はん", Charset::shift_jis) == encode("ごはん", Charset::shift_jis));
}

TEST_CASE("folding joins accents and knows the case of every letter") {
    CHECK(fold("CAFE\u0301 Ÿ VIỆT ȘTIU ΆΣ Ґ") == fold("café ÿ việt știu άς ґ"));
    CHECK(fold("café") != fold("cafe"));
    const FoldedText text("E\u0323\u0302ｶﾞx");
    REQUIRE(text.folded() == "ệがx");
    CHECK(text.original(0, 3) == "E\u0323\u0302");
    CHECK(text.original(3, 6) == "ｶﾞ");
    CHECK_FALSE(is_whole_word("việt", 0, 2));
}

TEST_CASE("no character grows when folded, or changes when folded again") {
    std::u32string faulty;
    for (char32_t c = 1; c <= 0xFFFF; ++c) {
        if (c >= 0xD800 && c <= 0xDFFF) continue;
        const char32_t folded = fold_char(c);
        const bool grows = (c < 0x80 && folded >= 0x80) || (c < 0x800 && folded >= 0x800);
        if (grows || fold_char(folded) != folded) faulty += c;
    }
    CHECK(faulty.empty());
}

TEST_CASE("what a save holds as a hash is hashed as 1.0 did") {
    Names names;
    CHECK(names.hash(names.add("第Ⅱ章　ǍÉ ｶﾞ")) == hash_text("第Ⅱ章 Ǎé が"));
    CHECK(names.find("第ⅱ章 ǎé ガ") == 0);

    Reporter reporter;
    const Source source = decode_source(0, "// a\r\n\r\n こ\u3099はん \r\nパン", Charset::utf8, reporter).value();
    LineReader lines(source);
    const Line first = lines.next().value();
    CHECK(first.text == "ごはん");
    CHECK(first.as_saved == "こ\u3099はん");
    CHECK(lines.next().value().as_saved == "パン");
}

TEST_CASE("the names of what was last installed are left to the baseware") {
    TestGhost ghost(R"(# OnA
%lastghostname %lastobjectname)");
    CHECK(ghost.get("OnA").script.find("\\%") == std::string::npos);
    CHECK(ghost.get("OnA").script.find("%lastobjectname") != std::string::npos);
}

TEST_CASE("a dictionary saved decomposed is the same dictionary") {
    std::string blocks = R"(
# reply
@keys ごはん
@if input == "ごはん"
ごはんだ。
)";
    for (std::size_t at = 0; (at = blocks.find("ご")) != std::string::npos;) blocks.replace(at, 3, "こ\u3099");
    TestGhost ghost(blocks.c_str());
    CHECK(ghost.hear("ごはん") == "ごはんだ。");
}

TEST_CASE("dates are read as people type them") {
    // A Wednesday.
    check_dates("2026-04-15", R"(
        2026-04-01  2026-04-01|2026/4/1|2026.4.1|20260401|２０２６／４／１|2026年4月1日|令和8年4月1日|二〇二六年四月一日
        2026-04-01  April 1, 2026|1 Apr 2026|Wednesday, April 1st 2026|4/1/2026|2026-04-01 07:30:00|2026-04-01T07:30|今月の1日
        2027-04-01  4/1|４月１日|April 1|1st of April|the 1st of April|Apr. 1st|4月1日(木)|4月1日です。|来年の4月1日
        2026-04-15  今日|今夜|今朝|キョウ|today|Tonight|this evening|4/15|15日|十五日|the 15th|水曜|on Wednesday|今週
        2026-04-16  明日|あした|アシタ|明日の朝|明日の10時半|tomorrow|tomorrow night|tomorrow at 7:30 pm|in a day
        2026-04-17  明後日|あさって|the day after tomorrow|金曜|金曜日|きんようび|今週の金曜|friday|this Fri.
        2026-04-18  3日後|三日後|あと3日|in 3 days|three days from now|今度の土曜|今週末|週末|this weekend
        2026-04-14  昨日|きのう|yesterday|last night|last tuesday|今週の火曜|1日前
        2026-04-13  一昨日|おととい|2 days ago
        2026-04-20  on monday|next monday|来週の月曜|月曜
        2026-04-22  来週|next week|今度の水曜|次の水曜日|1週間後|in a week
        2026-04-24  来週の金曜|来週金曜日|next friday|friday next week
        2026-04-25  来週末|next weekend
        2026-04-11  先週末|last weekend|先週の土曜|last saturday
        2026-04-29  2週間後|再来週|in two weeks
        2026-04-30  月末|今月末|the end of the month
        2026-05-15  来月|next month|1ヶ月後|一か月後|in 1 month
        2026-05-03  来月の3日|来月3日|3日|the 3rd of next month|May 3
        2026-05-31  31日|来月末
        2026-09-09  Sept 9|sep 9
        2027-04-15  来年|next year|1年後
        2028-02-29  2/29
        1965-12-03  昭和40年12月3日|1965/12/3
        none        2/30|2月30日|2026-02-29|13/1|0/0|32日|April 31|今月の31日|4.1|15|2026|4/1/26|8年4月1日|4月|April
        none        next|last|may|in|の|3 days|明日香|todays|金|来週の猫|4/1/|99999999999999999999日後|in 99999 years|今度)");
    // A Sunday at the end of a long month.
    check_dates("2026-05-31", R"(
        2026-05-31  今週末|this weekend|日曜|月末
        2026-06-01  来週の月曜|next monday|1日
        2026-06-06  来週末|今度の週末|土曜
        2026-05-23  先週末|last weekend
        2026-06-30  来月|in a month)");
    CHECK_FALSE(parse_date("", 0));
}

TEST_CASE("a time is written by a pattern, which leaves words alone") {
    const Time time = parse_time("2026-04-01 07:05:09").value();
    CHECK(format_time(time, "YYYY年M月D日(aaa) h時mm分ss秒、aaaa") == "2026年4月1日(水) 7時05分09秒、水曜日");
    CHECK(format_time(time, "dddd, MMMM Dth 'YY; ddd D MMM") == "Wednesday, April 1st '26; Wed 1 Apr");
    CHECK(format_time(time, "YYYYMMDDThhmmss ＭＭ／ＤＤ") == "20260401T070509 04／01");
    const std::string words = "Day of March: hmm, I'M the MD, ssh, 5 p.m. Dès Ｄａｙ";
    CHECK(format_time(time, words) == words);
    CHECK(format_time(time + 11 * seconds_per_day, "Dth") == "12th");
    CHECK(format_time(time + 22 * seconds_per_day, "Dth") == "23rd");
    CHECK(day_of(-1) == -1);
}

}  // namespace kibun::test
