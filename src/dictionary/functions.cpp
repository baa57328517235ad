#include "dictionary/functions.h"

#include <array>

#include "text/charset.h"
#include "text/fold.h"

namespace kibun {
namespace {

struct Member {
    Operation operation;
    std::uint8_t function;
};

constexpr Member member(NumberFunction function) {
    return {Operation::number_function, static_cast<std::uint8_t>(function)};
}
constexpr Member member(TextFunction function) {
    return {Operation::text_function, static_cast<std::uint8_t>(function)};
}
constexpr Member member(ListFunction function) {
    return {Operation::list_function, static_cast<std::uint8_t>(function)};
}
constexpr Member member(Edit function) {
    return {Operation::edit, static_cast<std::uint8_t>(function)};
}
constexpr Member member(Query function) {
    return {Operation::query, static_cast<std::uint8_t>(function)};
}
constexpr Member member(Action function) {
    return {Operation::action, static_cast<std::uint8_t>(function)};
}

template <typename Family>
constexpr Signature sign(Family function, Bilingual name, Id fewest, Id most, std::string_view example,
                         Purity purity = Purity::pure, Subject subject = Subject::value) {
    return {name, member(function).operation, member(function).function, fewest, most, purity, subject, example};
}

constexpr std::array signatures{
    Signature{{"場合", "if"}, Operation::choose, 0, 3, 3, Purity::pure, Subject::value, R"(if(hour < 12, "AM", "PM"))"},
    sign(NumberFunction::random, {"乱数", "random"}, 1, 2, "random(6), random(1, 6)"),
    sign(NumberFunction::min, {"最小", "min"}, 1, 16, "min(a, b), min(list)"),
    sign(NumberFunction::max, {"最大", "max"}, 1, 16, "max(a, b), max(list)"),
    sign(NumberFunction::abs, {"絶対値", "abs"}, 1, 1, "abs(senti)"),
    sign(NumberFunction::floor, {"切り捨て", "floor"}, 1, 1, "floor(a / 2)"),
    sign(NumberFunction::round, {"四捨五入", "round"}, 1, 1, "round(a / 2)"),
    sign(NumberFunction::number, {"数値", "number"}, 1, 2, "number(input), number(input, -1)"),
    sign(NumberFunction::sum, {"合計", "sum"}, 1, 1, "sum(list)"),
    sign(NumberFunction::date, {"日付", "date"}, 1, 3, R"(date("4/1"), date(2026, 4, 1))"),
    sign(TextFunction::text, {"文字列", "text"}, 1, 1, "text(count)"),
    sign(TextFunction::replace, {"置換", "replace"}, 3, 3, R"(replace(input, "a", "b"))"),
    sign(TextFunction::substring, {"切り出し", "substring"}, 2, 3, "substring(text, 0, 3)"),
    sign(TextFunction::pad, {"桁そろえ", "pad"}, 2, 2, "pad(minute, 2)"),
    sign(TextFunction::starts_with, {"で始まる", "starts_with"}, 2, 2, R"(starts_with(input, "a"))"),
    sign(TextFunction::ends_with, {"で終わる", "ends_with"}, 2, 2, R"(ends_with(input, "z"))"),
    sign(TextFunction::found, {"含む語", "found"}, 2, 2, R"(found(text, "cat dog"))"),
    sign(TextFunction::trim, {"空白除去", "trim"}, 1, 1, "trim(text)"),
    sign(TextFunction::hiragana, {"ひらがなに", "hiragana"}, 1, 1, "hiragana(input)"),
    sign(TextFunction::katakana, {"カタカナに", "katakana"}, 1, 1, "katakana(input)"),
    sign(TextFunction::half_width, {"半角に", "half_width"}, 1, 1, "half_width(input)"),
    sign(TextFunction::full_width, {"全角に", "full_width"}, 1, 1, "full_width(input)"),
    sign(TextFunction::upper, {"大文字に", "upper"}, 1, 1, "upper(input)"),
    sign(TextFunction::lower, {"小文字に", "lower"}, 1, 1, "lower(input)"),
    sign(TextFunction::file_name, {"ファイル名", "file_name"}, 1, 1, "file_name(reference0)"),
    sign(TextFunction::extension, {"拡張子", "extension"}, 1, 1, "extension(reference0)"),
    sign(TextFunction::fields, {"項目", "fields"}, 1, 2, "fields(reference0), fields(reference0, 2)"),
    sign(TextFunction::split, {"分割", "split"}, 1, 2, R"(split(text, ","))"),
    sign(TextFunction::join, {"連結", "join"}, 1, 2, R"(join(list, ", "))"),
    sign(TextFunction::date_text, {"日付の文字", "date_text"}, 1, 2, R"(date_text(today, "YYYY/M/D"))"),
    sign(TextFunction::time_text, {"時刻の文字", "time_text"}, 1, 2, R"(time_text(now, "h:mm"))"),
    sign(TextFunction::trusted, {"信頼する", "trusted"}, 1, 1, "trusted(reference0)"),
    sign(TextFunction::matches, {"正規表現", "matches"}, 2, 2, R"(matches(input, "/(\d+)円/"))", Purity::pure,
         Subject::regex),
    sign(TextFunction::regex_replace, {"正規置換", "regex_replace"}, 3, 3,
         R"(regex_replace(input, "/(\d+)円/", "$1 yen"))", Purity::pure, Subject::regex),
    sign(ListFunction::length, {"文字数", "length"}, 1, 1, "length(input), length(list)"),
    sign(ListFunction::length, {"個数", "size"}, 1, 1, "size(list)"),
    sign(ListFunction::find, {"位置", "find"}, 2, 2, R"(find(text, "a"), find(list, item))"),
    sign(ListFunction::slice, {"部分", "slice"}, 2, 3, "slice(list, 0, 3)"),
    sign(ListFunction::keys, {"キー一覧", "keys"}, 1, 1, "keys(map)"),
    sign(ListFunction::values, {"値一覧", "values"}, 1, 1, "values(map)"),
    sign(ListFunction::pick, {"どれか", "pick"}, 1, 64, R"(pick(list), pick("a", "b"))"),
    sign(ListFunction::row, {"行", "row"}, 2, 2, R"(row(table, "key"))"),
    sign(ListFunction::rows, {"行一覧", "rows"}, 2, 2, R"(rows(table, "key"))"),
    sign(ListFunction::sort, {"並べ替え", "sort"}, 1, 2, "sort(list), sort(table, 1)", Purity::pure,
         Subject::rearranged),
    sign(ListFunction::reverse, {"逆順", "reverse"}, 1, 1, "reverse(list)", Purity::pure, Subject::rearranged),
    sign(ListFunction::shuffle, {"シャッフル", "shuffle"}, 1, 1, "shuffle(list)", Purity::pure, Subject::rearranged),
    sign(Edit::push, {"追加", "push"}, 2, 2, "push(list, item)", Purity::action, Subject::changed),
    sign(Edit::insert, {"挿入", "insert"}, 3, 3, "insert(list, 0, item)", Purity::action, Subject::changed),
    sign(Edit::pop, {"取り出す", "pop"}, 1, 2, "pop(list), pop(list, 0)", Purity::effect, Subject::changed),
    sign(Edit::remove, {"削除", "remove"}, 2, 2, R"(remove(list, 0), remove(map, "key"))", Purity::action,
         Subject::changed),
    sign(Query::present, {"いる", "present"}, 0, 1, R"(present(), present("name"))"),
    sign(Query::saori, {"さおり", "saori"}, 1, 64, R"(saori("saori/module.dll", "argument"))", Purity::cached,
         Subject::typed_text),
    sign(Query::saori_value, {"さおりの値", "saori_value"}, 1, 1, "saori_value(0)"),
    sign(Query::word, {"単語", "word"}, 1, 1, R"(word("genre"))", Purity::pure, Subject::pool),
    sign(Query::heard, {"聞いた単語", "heard"}, 1, 1, R"(heard("genre"))", Purity::pure, Subject::pool),
    sign(Query::written, {"書いてある", "written"}, 1, 1, R"(written("block"))"),
    sign(Query::active, {"有効か", "active"}, 1, 1, R"(active("id"))", Purity::pure, Subject::id),
    sign(Query::match, {"一致", "match"}, 1, 1, "match(1)"),
    sign(Query::speech, {"せりふ", "speech"}, 1, 17, R"(speech("block"), speech("block", argument))", Purity::effect,
         Subject::block),
    sign(Query::time_left, {"残り時間", "time_left"}, 1, 1, R"(time_left("block"))", Purity::pure, Subject::block),
    sign(Query::recall, {"思い出す", "recall"}, 1, 1, R"(recall("key"))"),
    sign(Query::facts, {"覚えていること", "facts"}, 0, 1, R"(facts(), facts("prefix"))"),
    sign(Query::fact_day, {"覚えた日", "fact_day"}, 1, 1, R"(fact_day("key"))"),
    sign(Query::plans, {"予定一覧", "plans"}, 0, 0, "plans()"),
    sign(Query::plan_day, {"予定の日", "plan_day"}, 1, 1, R"(plan_day("key"))"),
    sign(Query::hear, {"聞き取る", "hear"}, 1, 1, R"(hear(text)["predicate"])"),
    sign(Query::reading, {"読み", "reading"}, 1, 1, "reading(input)"),
    sign(Query::nouns, {"名詞一覧", "nouns"}, 1, 1, R"(nouns("り"))"),
    sign(Query::word_value, {"価値観", "word_value"}, 1, 1, "word_value(text)"),
    sign(Action::enable, {"有効", "enable"}, 1, 1, R"(enable("id"))", Purity::action, Subject::id),
    sign(Action::disable, {"無効", "disable"}, 1, 1, R"(disable("id"))", Purity::action, Subject::id),
    sign(Action::feel, {"感じる", "feel"}, 1, 2, R"(feel("pain"), feel("success", "what happened"))", Purity::action,
         Subject::stimulus),
    sign(Action::remember, {"覚える", "remember"}, 2, 3, R"(remember("key", value), remember("key", value, today + 1))",
         Purity::action),
    sign(Action::forget, {"忘れる", "forget"}, 0, 1, R"(forget("key"), forget())", Purity::action),
    sign(Action::next, {"次のトーク", "next"}, 1, 17, R"(next("block"))", Purity::action, Subject::block),
    sign(Action::expect, {"返事待ち", "expect"}, 1, 17, R"(expect("block"))", Purity::action, Subject::block),
    sign(Action::after, {"あとで", "after"}, 2, 18, R"(after("block", 3m))", Purity::action, Subject::block),
    sign(Action::cancel, {"取り消し", "cancel"}, 1, 1, R"(cancel("block"))", Purity::action, Subject::block),
    sign(Action::header, {"ヘッダー", "header"}, 2, 2,
         R"(header("Marker", "text"), header("BalloonOffset", "0,10"), header("Reference1", value))", Purity::action,
         Subject::header),
};

}  // namespace

std::span<const Signature> all_functions() {
    return signatures;
}

const Signature* function_named(std::string_view folded) {
    const bool ascii = is_ascii(folded);
    for (const Signature& signature : signatures) {
        if (ascii ? folded == signature.name.en : folded == fold(signature.name.ja)) return &signature;
    }
    return nullptr;
}

}  // namespace kibun
