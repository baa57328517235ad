#include "support/catch.h"
#include "support/hearer.h"

namespace kibun::test {
namespace {

std::string event_heard(const Hearer& hearer, std::string_view text) {
    const Frame frame = hearer.hear(text).frame();
    return frame.event + ' ' + std::to_string(frame.news);
}

Strings event_problems(const std::string& table) {
    Strings codes;
    for (const Diagnostic& each : compile_ghost({{"dict/a.csv", table}}).dictionary.diagnostics)
        codes.push_back(std::to_string(each.line) + ' ' + std::string(each.problem->code));
    return codes;
}

}  // namespace

TEST_CASE("the most specific row of the events wins, in any spelling") {
    const Hearer hearer =
        japanese_hearer({{"dict/standard/a.csv", R"(predicate,with,event,news,negated_event,negated_news
落ちる,,fell,0,,
落ちる,試験|子ども,failed,-1,passed,1
たべる,@食べ物,ate,0,,
食べられる,,food_taken,-1,,
腹が立つ,,angry,-1,,
寝坊,,overslept,-1,,
嬉しい,,happy,1,,
,葬式,bereavement,-2,,)"},
                         {"dict/b.csv", R"(良し悪し;出来事;述語
2;わーい;うれしい)"}});
    CHECK(event_heard(hearer, "りんごが落ちた") == "fell 0");
    CHECK(event_heard(hearer, "入学試験に落ちた") == "failed -1");
    CHECK(event_heard(hearer, "子供が落ちた") == "failed -1");
    CHECK(event_heard(hearer, "しけん落ちなかった") == "passed 1");
    CHECK(event_heard(hearer, "試験を受けたけど落ちた") == "failed -1");
    CHECK(event_heard(hearer, "ケーキを食べました") == "ate 0");
    CHECK(event_heard(hearer, "ケーキを食べられた") == "food_taken -1");
    CHECK(event_heard(hearer, "腹立った") == "angry -1");
    CHECK(event_heard(hearer, "寝坊しなかった") == "overslept 1");
    CHECK(event_heard(hearer, "葬式に行けなかった") == "bereavement -2");
    CHECK(event_heard(hearer, "嬉しかった") == "わーい 2");
}

TEST_CASE("a table of events reports its bad rows") {
    CHECK(event_problems(R"(predicate,with,event,nwes,news
,,nothing,,1
寝る,,slept,,3
寝る,,slept,,－１)") == Strings{"1 unknown-event-column", "2 event-without-words", "3 bad-news"});

    std::string words = "a";
    for (int count = 0; count < 1000; ++count) words += "|a";
    CHECK(event_problems("predicate,with\n" + words + ',' + words) == Strings{"2 too-many-event-words"});
}

TEST_CASE("a word table may have the word 述語") {
    CHECK(compile_ghost({{"dict/a.csv", R"(word,pos
述語,名詞)"}}).dictionary.words.size() == 1);
}

TEST_CASE("grief, illness and danger are never neutral or good, unless they are denied or over") {
    const Hearer& hearer = standard_hearer("ja");
    for (const char* grave :
         {"おばあちゃんが亡くなったけど、ケーキはおいしかった", "父が倒れたんだけどどうしたらいい？",
          "おはよう。母が入院しました。よろしく", "事故で亡くなった友達に花を買った", "死んじゃいたいｗ",
          "生きてても仕方ない", "父ががんだって言われた", "親に殴られた😊"}) {
        CAPTURE(grave);
        CHECK(hearer.hear(grave).frame().news == -2);
    }
    for (const char* mild : {"入院してたけどもう治った", "インフルじゃなかった", "死ぬほど笑った", "熱はないよ"}) {
        CAPTURE(mild);
        CHECK(hearer.hear(mild).frame().news > 0);
    }
}

TEST_CASE("an obligation takes away only its own negation") {
    const Frame frame = standard_hearer("ja").hear("衣替えもしなきゃですね").frame();
    CHECK(frame.mode == Mode::duty);
    CHECK_FALSE(frame.negated);
}

TEST_CASE("a greeting keeps its act, and what follows it carries the point") {
    const Utterance heard = standard_hearer("ja").hear("おはよう、来週の金曜に友達と京都へ行くよ");
    REQUIRE(heard.clauses.size() == 2);
    CHECK(heard.clauses[0].frame.act == Act::greeting);
    CHECK(heard.frame().tense == Tense::future);
    CHECK(heard.frame().day == "来週の金曜");
    std::vector<Phrase::Role> roles;
    for (const Phrase& phrase : heard.frame().phrases) roles.push_back(phrase.role);
    using enum Phrase::Role;
    CHECK(roles == std::vector{time, companion, place});
}

TEST_CASE("a lesson gives its value to the word in its other genres, and keeps its feeling") {
    const LoadedGhost ghost = compile_ghost({{"dict/a.csv", R"(word,genre,value,feeling
cake,sweet,1,joy)"},
                                             {"var/learned.csv", R"(word,genre,value
cake,drink,2
cake,food,3)"}});
    const WordTable& words = ghost.dictionary.words;
    Strings genres;
    for (Id word = 0; word < words.size(); ++word) {
        genres.push_back(words.genres[words.kind_of(word).genre]);
        CHECK(words[word].value == 3);
        CHECK(words[word].feeling.has_value());
    }
    CHECK(genres == Strings{"sweet", "food"});
}

}  // namespace kibun::test
