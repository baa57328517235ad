#include "hearing/japanese/retag.h"

namespace kibun::japanese {
namespace {

constexpr std::string_view personal_pronouns = "私 僕 俺 自分 君 あなた お前 彼 誰 何 なに いつ 我々";

void become(Morpheme& token, Class kind) {
    token.kind = kind;
    if (token.form != Form::none && token.form != Form::stem) token.lemma = token.base = token.text;
    token.form = Form::none;
}

/// 休み in 休みが欲しい, but not 見 in 見に行く.
bool is_noun_in_use(const Morphemes& tokens, Id index) {
    const Morpheme& next = tokens[index + 1];
    if (!tokens[index].is(Class::verb) || !tokens[index].in(Form::continuative) ||
        among(tokens[index].lemma, "する いる 来る"))
        return false;
    if (next.text == "に") return !among(tokens[index + 2].lemma, "行く 来る 行ける いく");
    if (among(next.text, "は も")) return tokens[index + 2].lemma != "する";
    return next.is(Class::case_particle, Class::copula) || among(next.text, "の が") ||
           (next.is(Class::stop) && tokens[index - 1].text != "を") ||
           (tokens[index - 1].text == "の" && next.is_mark());
}

bool makes_compound_verb(const Morpheme& first, const Morpheme& second) {
    return first.is(Class::verb) && first.in(Form::continuative) && second.is(Class::verb) &&
           first.text != first.reading && first.end - first.begin <= 9 &&
           !among(second.lemma,
                  "する できる なる ある いる 行く 来る 始める 続ける 終わる 終える 忘れる 損ねる 損なう 逃す 間違える "
                  "まくる すぎる 直す くださる なさる");
}

/// 売り|切れる
void join_verbs(Morpheme& first, Morpheme second) {
    second.begin = first.begin;
    second.alias = second.lemma;
    second.homonyms.clear();
    second.potential = false;
    for (std::string* part : {&second.text, &second.base, &second.lemma}) part->insert(0, first.text);
    second.reading.insert(0, first.reading);
    first = std::move(second);
}

/// 机の上に, 鞄に: where a thing can be, and not someone to meet.
bool is_location(const Morpheme& noun) {
    return among(noun.lemma,
                 "上 下 中 底 奥 裏 隅 横 隣 間 隙間 前 後ろ 近く そこ ここ あそこ どこ ポケット 家 所 ところ") ||
           among(noun.genre, "場所 小物 家具 道具 乗り物 お店");
}

/// Somewhere to go, or something to go to.
bool is_destination(const Morpheme& noun) {
    return among(noun.lemma,
                 "仕事 会社 バイト アルバイト パート 部活 塾 授業 飲み会 買い物 旅行 散歩 出張 面接 練習 ライブ") ||
           (among(noun.genre, "場所 お店 学校 仕事 行事 地名 国") && !among(noun.lemma, "世 この世 世界 世の中 社会"));
}

/// Where the cheapest path through the lattice is another word of the same spelling.
void correct_word(Morphemes& tokens, Id index) {
    Morpheme& token = tokens.all[index];
    const Morpheme& before = tokens[index - 1];
    const Morpheme& next = tokens[index + 1];
    const auto respell = [&](Class kind, Form form, const std::string& lemma) {
        token = {token.begin, token.end, kind, form, token.text, lemma, lemma, token.reading};
    };
    if (token.lemma == "そこねる") token.lemma = "損ねる";
    if (token.lemma == "そこなう") token.lemma = "損なう";
    if (token.lemma == "ご存知") respell(Class::verb, Form::stem, "知る");
    if (token.text == "熱" && next.lemma == "っぽい") respell(Class::noun, Form::none, "熱");
    if (token.text == "しまった" && before.in(Form::te)) respell(Class::auxiliary, Form::past, "しまう");
    if (token.is(Class::verb) && token.text.starts_with("あっ") && among(before.text, "に から") &&
        is_location(tokens[index - 2]))
        respell(Class::verb, token.form, "ある");
    // 学校いきたくない is no wish to die.
    if (token.text == "いき" && token.lemma == "生きる" &&
        is_destination(among(before.text, "に へ") ? tokens[index - 2] : before))
        respell(Class::verb, token.form, "行く");
    // 死|にてえ
    if (token.text == "死" && next.lemma == "にて") {
        const Id cut = next.begin + to_id(std::string_view("に").size());
        tokens.all[index + 1] = {cut, next.end, Class::auxiliary, Form::plain, "たい", "たい", "たい", "たい"};
        token = {token.begin, cut, Class::verb, Form::continuative, "死に", "死ぬ", "死ぬ", "しに"};
    }
}

void retag_one(Morphemes& tokens, Id index) {
    Morpheme& token = tokens.all[index];
    const Morpheme& before = tokens[index - 1];
    const Morpheme& next = tokens[index + 1];
    if (token.is(Class::prefix) && token.text == "今") token.kind = Class::time_noun;
    if (token.is(Class::na_adjective) && token.in(Form::stem) && next.is_particle() &&
        among(next.text, "が を は も から"))
        become(token, Class::noun);
    // 作る|の|めんどい
    if (token.text == "の" && before.in(Form::plain, Form::past) &&
        (next.is_noun() || next.is(Class::verb, Class::adjective, Class::na_adjective, Class::adverb)))
        become(token, Class::formal_noun);
    // Nobody types the literary でない, so やる気でない is 出ない.
    if (token.text == "で" && before.is(Class::noun, Class::verbal_noun) && among(next.text, "ない なかった なくて"))
        token = {token.begin, token.end, Class::verb, Form::irrealis, "で", "でる", "出る", "で"};
    if (token.text == "な" && before.is_particle() && among(before.text, "は って") && next.lemma == "んだ")
        token = {token.begin, token.end, Class::pronoun, Form::none, "なに", "なに", "何", "な"};
    if (token.text == "いい" && next.is(Class::copula))
        token = {token.begin, token.end, Class::adjective, Form::plain, "いい", "いい", "いい", "いい"};
    if (token.is(Class::prefix) && token.text == "本" && !next.is_noun()) token.kind = Class::noun;
    if (is_noun_in_use(tokens, index)) become(token, Class::noun);
    if (token.is(Class::noun, Class::number, Class::time_noun) && among(token.lemma, personal_pronouns) &&
        !next.is(Class::counter))
        token.kind = Class::pronoun;
    // JUMAN takes a verb after a particle for a suffix when it could be one: 風邪に|なる, 時間が|ない.
    const bool after_particle = before.is(Class::case_particle, Class::topic_particle) || before.is_mark();
    if (token.is(Class::auxiliary) &&
        (after_particle || before.is_noun() || before.is(Class::adverb, Class::suffix, Class::counter))) {
        if (among(token.lemma, "する なる ある いる 来る いく くれる もらう みる かかる かける おる くださる"))
            token.kind = Class::verb;
        if (token.lemma == "ない" || token.lemma == "いい") token.kind = Class::adjective;
    }
    if (token.is(Class::auxiliary) && before.is(Class::na_adjective) && before.in(Form::stem) && token.lemma == "ない")
        token.kind = Class::adjective;
    if (token.is(Class::verb) && token.lemma == "いく") token.lemma = "行く";
    if (token.is(Class::verb) && token.lemma == "みる") token.lemma = "見る";
    if (token.is(Class::auxiliary) && token.lemma == "的だ" && token.in(Form::stem)) become(token, Class::suffix);
}

}  // namespace

Morphemes retag(Morphemes tokens, std::string_view folded) {
    for (Id index = 0; index < tokens.size(); ++index) {
        correct_word(tokens, index);
        retag_one(tokens, index);
    }
    Morphemes result;
    result.all.reserve(tokens.size() + 2);
    for (Morpheme& token : tokens.all) {
        if (!result.all.empty() && makes_compound_verb(result.all.back(), token)) {
            join_verbs(result.all.back(), std::move(token));
            continue;
        }
        const std::size_t stem = token.base.size();
        const bool has_copula =
            token.is(Class::na_adjective) && token.text.size() > stem && token.text.starts_with(token.base);
        const std::string ending = has_copula ? token.text.substr(stem) : "";
        // Where the stem was drawn out, the ending is found by its first letter.
        const std::size_t cut = has_copula ? folded.substr(0, token.end).find(ending.substr(0, 3), token.begin + stem)
                                           : std::string_view::npos;
        if (cut == std::string_view::npos) {
            result.all.push_back(std::move(token));
            continue;
        }
        Morpheme copula{to_id(cut), token.end, Class::copula, token.form, ending, "だ", "だ", ending};
        token.end = to_id(cut);
        token.form = Form::stem;
        token.text.resize(stem);
        if (token.reading.ends_with(ending)) token.reading.resize(token.reading.size() - ending.size());
        result.all.push_back(std::move(token));
        result.all.push_back(std::move(copula));
    }
    return result;
}

}  // namespace kibun::japanese
