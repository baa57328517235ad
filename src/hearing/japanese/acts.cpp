#include "hearing/japanese/acts.h"

#include <algorithm>

namespace kibun::japanese {
namespace {

Act act_of_set_phrase(const Morphemes& tokens, const Clause& clause, const News& news) {
    const Morpheme& head = tokens[clause.predicate.head];
    if (head.is(Class::interjection)) {
        if (among(head.lemma, "うん はい ええ もちろん オッケー 了解 イエス そうそう それな せやな だよね たしかに"))
            return Act::yes;
        if (among(head.lemma, "いいえ いや いえ ううん ノー")) return Act::no;
    }
    const std::string& event = news.event;
    if (clause.predicate.link == Link::quote ||
        (clause.predicate.negated && !news.set_phrase && event != "disagreement"))
        return Act::statement;
    if (event == "thanks") return Act::thanks;
    if (event == "apology") return Act::apology;
    if (among(event,
              "hello good_morning good_evening good_night goodbye im_home welcome_back leaving see_off nice_to_meet "
              "long_time good_work before_meal after_meal new_year season_greeting"))
        return head.is(Class::verb) && (!news.set_phrase || among(head.lemma, "寝る 帰る 起きる 行く 戻る"))
                   ? Act::statement
                   : Act::greeting;
    if (!clause.phrases.empty() && !tokens[clause.phrases.back().head].is(Class::pronoun)) return Act::statement;
    if (among(event, "agreement okay")) return Act::yes;
    return event == "disagreement" || (head.lemma == "違う" && !clause.predicate.negated && !clause.predicate.past)
               ? Act::no
               : Act::statement;
}

bool has_subject(const Clause& clause) {
    return std::any_of(clause.phrases.begin(), clause.phrases.end(),
                       [](const NounPhrase& each) { return each.particle == "が"; });
}

bool is_request(const Morphemes& tokens, const Clause& clause, const News& news) {
    const Predicate& predicate = clause.predicate;
    const Morpheme& head = tokens[predicate.head];
    if (predicate.link == Link::quote) return false;
    if (predicate.request || (among(head.lemma, "くださる 頂戴 ちょうだい") && !predicate.past) || head.text == "くれ")
        return true;
    if (among(head.lemma, "お願い 願い 願う 頼む") && !predicate.past && !predicate.passive &&
        predicate.link == Link::final && (head.lemma != "頼む" || clause.phrases.empty()))
        return true;
    const bool is_verb = head.is(Class::verb) || predicate.light_verb || !predicate.derivations.empty();
    const bool is_last = predicate.link == Link::final || (predicate.link == Link::sequence && clause.ends_sentence);
    if (!is_verb || !is_last || predicate.past || has_subject(clause)) return false;
    if (predicate.favour && (clause.question_mark || predicate.question || predicate.musing)) return true;
    if (predicate.favour && predicate.mode == Mode::wish)
        return among(head.lemma,
                     "聞く 教える 褒める 慰める 励ます 応援 話す 手伝う 助ける 考える 言う 構う 撫でる 癒す 起こす");
    if (predicate.volitional && !predicate.thinking && !predicate.musing) {
        const auto together = [&](Id adverb) { return tokens[adverb].lemma.starts_with("一緒"); };
        return among(head.lemma, "遊ぶ 話す 喋る しゃべる しりとり おしゃべり お喋り 話 お話 じゃんけん") ||
               tokens[predicate.end - 1].text == "よ" || (predicate.polite && !predicate.question) ||
               std::any_of(clause.adverbs.begin(), clause.adverbs.end(), together);
    }
    if (predicate.form == Form::imperative) return true;
    // 電車が遅れて… and 最近眠れなくて。 trail off, and ask for nothing.
    const bool tells = predicate.passive || predicate.completed || predicate.excessive ||
                       predicate.mode != Mode::fact || predicate.explaining || predicate.thinking ||
                       tokens[predicate.core_end - 1].text.ends_with("くて") ||
                       tokens[predicate.core_end - 1].is(Class::copula) || predicate.polite ||
                       (predicate.ongoing && !among(head.lemma, "する 待つ 見る 黙る 覚える 応援 静か")) ||
                       among(tokens[predicate.end].lemma, "… ‥ .") ||
                       (news.value < 0 && !predicate.negated && !news.set_phrase &&
                        !among(head.lemma, "やめる 黙る 消える 死ぬ 忘れる")) ||
                       head.lemma == "ある";
    return predicate.form == Form::te && !tells;
}

/// 10回くらい見たかな and 温泉に行ったことですかね give an answer, and only soften it.
bool softens_answer(const Morphemes& tokens, const Clause& clause) {
    const Predicate& predicate = clause.predicate;
    if (among(tokens[predicate.core_end - 1].text, "こと 感じ かんじ ところ とこ やつ")) return true;
    if (predicate.advice || predicate.explaining || predicate.potential) return false;
    for (Id index = clause.begin; index < predicate.head; ++index) {
        if (among(
                tokens[index].text,
                "くらい ぐらい よく たぶん 多分 たまに だいたい 大体 結構 わりと 割と 最近 あんまり あまり 特に 普段"))
            return true;
    }
    return false;
}

/// A bare の tells as often as it asks. It asks in 兄弟いるの, 趣味ってあるの and 君は寝ないの.
bool asks_by_no(const Morphemes& tokens, const Clause& clause) {
    const Predicate& predicate = clause.predicate;
    if (!predicate.explaining || tokens[predicate.end - 1].text != "の" || predicate.end != tokens.size() ||
        predicate.mode != Mode::fact || clause.phrases.empty())
        return false;
    const NounPhrase& first = clause.phrases.front();
    const Morpheme& noun = tokens[first.head];
    if (among(noun.lemma, "君 あなた お前")) return among(first.particle, "は って も");
    if (clause.phrases.size() > 1 || !clause.adverbs.empty() || first.begin != 0 || first.owner != no_id ||
        predicate.past || predicate.negated || !noun.is(Class::noun, Class::verbal_noun))
        return false;
    const std::string& verb = tokens[predicate.head].lemma;
    return among(first.particle, "は って とか") ? among(verb, "いる ある できる 分かる 知る")
                                                 : first.particle.empty() && verb == "いる";
}

/// The か of いつのかわからない肉 closes a question inside the clause, which itself asks nothing.
bool closes_inner_question(const Morphemes& tokens, const Clause& clause) {
    bool open = false;
    bool closed = false;
    for (Id index = clause.begin; index < clause.end && index < clause.predicate.head; ++index) {
        if (asking_at(tokens, index) != Asking::nothing) {
            open = true;
            closed = false;
        } else if (open && tokens[index].text == "か") {
            closed = true;
        }
    }
    return closed;
}

}  // namespace

Asking asking_in(const Morphemes& tokens, const Clause& clause) {
    Asking asking = Asking::nothing;
    for (Id index = clause.begin; index < clause.end && asking == Asking::nothing; ++index)
        asking = asking_at(tokens, index);
    return asking;
}

Asking asking_at(const Morphemes& tokens, Id index) {
    const Morpheme& token = tokens[index];
    const Morpheme& next = tokens[index + 1];
    if (token.text == "なんて" && next.lemma == "言う" && !tokens[index - 1].is(Class::verb, Class::auxiliary))
        return Asking::what;
    if (token.is_particle() || token.is(Class::auxiliary, Class::copula, Class::verb, Class::interjection))
        return Asking::nothing;
    const Id after = index + (next.is(Class::counter) || among(next.text, "に と で へ から より まで") ? 2 : 1);
    const bool indefinite = (next.text == "か" && !tokens[index + 2].is(Class::stop, Class::final_particle)) ||
                            (among(tokens[after].text, "も でも") && after > index + 1) || next.text == "も" ||
                            next.text == "でも";
    if (indefinite) return Asking::nothing;
    const std::string& text = token.text;
    if (among(text, "なんで なぜ 何故 どうして 何で")) return Asking::why;
    if (among(text, "いつ 何時 いつ頃 いつごろ 何曜日")) return Asking::when;
    if (among(text, "いくつ いくら 幾つ 幾ら 何歳 何人 何回") || token.lemma == "どれくらい") return Asking::how_many;
    if (among(text, "何 なに なん")) {
        if (among(next.text, "時 日 曜日 曜 月")) return Asking::when;
        return next.is(Class::counter) ? Asking::how_many : Asking::what;
    }
    if (among(text, "何の なんの どんな どういう どのような どういった 何色 何者")) return Asking::what;
    if (among(text, "誰 だれ どなた")) return Asking::who;
    if (among(text, "どこ 何処")) return Asking::where;
    if (among(text, "どう どうやって いかが どのように どうした")) return Asking::how;
    if (among(text, "どっち どちら"))
        return among(next.text, "に へ で から") || next.text == "かと" ? Asking::where : Asking::either;
    return among(text, "どれ どの") ? Asking::which : Asking::nothing;
}

SpeechAct act_of(const Morphemes& tokens, const Clause& clause, const News& news) {
    const Predicate& predicate = clause.predicate;
    const Morpheme& head = tokens[predicate.head];
    const Act set = act_of_set_phrase(tokens, clause, news);
    if (set != Act::statement && (!clause.question_mark || set == Act::greeting)) return {set};
    if (is_request(tokens, clause, news)) return {Act::request};

    const Asking word = asking_in(tokens, clause);
    const bool is_last = predicate.link == Link::final;
    // そうですか takes in what was said, and 寝るか and 寝ようかな make up one's mind.
    const bool takes_in = among(head.lemma, "そう 本当 まじで") || predicate.sharing;
    const bool resolves =
        (predicate.volitional && !predicate.polite) ||
        (head.is(Class::verb) || predicate.light_verb
             ? !predicate.polite && !predicate.past && !predicate.explaining && !predicate.musing && !predicate.ongoing
             : !predicate.polite);
    const bool by_particle =
        predicate.question && (tokens[predicate.end - 1].text == "っけ" || !(takes_in || resolves));
    const bool wonders = predicate.musing && !predicate.volitional && predicate.mode != Mode::wish &&
                         !softens_answer(tokens, clause) &&
                         (head.is(Class::verb) || predicate.light_verb || predicate.advice || predicate.explaining);
    const bool by_word = word != Asking::nothing && (predicate.question || predicate.musing || !predicate.sharing) &&
                         tokens[predicate.end - 1].text != "よ" && !closes_inner_question(tokens, clause);
    const bool trails = predicate.head == no_id && !clause.phrases.empty() &&
                        among(clause.phrases.back().particle, "は って") &&
                        !among(tokens[clause.end - 1].lemma, "… 。");
    if (!clause.question_mark &&
        !(is_last && (by_particle || wonders || by_word || trails || asks_by_no(tokens, clause))))
        return {};
    return {Act::question, word == Asking::nothing ? (trails ? Asking::what : Asking::whether) : word};
}

}  // namespace kibun::japanese
