#include "hearing/japanese/frames.h"

#include <algorithm>

#include "hearing/japanese/acts.h"
#include "hearing/japanese/days.h"
#include "hearing/japanese/point.h"

namespace kibun::japanese {
namespace {

/// Their が marks what is liked, wanted or had, and not who.
constexpr std::string_view takes_ga_object =
    "好き 大好き 嫌い 大嫌い 苦手 得意 欲しい 怖い 心配 羨ましい 恋しい 分かる できる いる 要る 飼う 気になる";
constexpr std::string_view stative_verbs =
    "ある いる おる 思う 分かる できる 違う 困る 疲れる 見える 聞こえる 要る 知る 似合う 助かる 感じる 迷う 悩む "
    "憧れる 言う かかる 足りる 落ち着く 合う なる";
constexpr std::string_view said_of_the_ghost =
    "かわいい 偉い えらい 優しい 賢い かっこいい 天才 ばか あほ うるさい うざい きもい 物知り 役立たず";

constexpr std::string_view owned_by_the_ghost =
    "名前 趣味 誕生日 年齢 歳 年 仕事 出身 家 特技 夢 性別 血液型 身長 体重 調子 体調 気分 機嫌 予定 休み 休日 ご飯 "
    "朝ご飯 昼ご飯 晩ご飯";

class Framer {
public:
    Framer(const Morphemes& tokens, const Listener& listener, const Utterance& heard)
        : tokens_(tokens), listener_(listener), heard_(heard) {}

    /// `before` is the clause before it, from which it takes what it leaves unsaid.
    Reading read(const Clause& clause, const Reading* before) const {
        const Predicate& predicate = clause.predicate;
        Reading reading{&clause};
        Frame& frame = reading.frame;
        News news = news_of(tokens_, clause, heard_, listener_.events, listener_.words);
        if (before != nullptr && lacks_nouns(clause)) news = with_earlier_nouns(clause, *before, news);
        reading.exaggerates = before != nullptr && exaggerates(clause, *before);
        news = reading.exaggerates ? News{} : with_literal_phrase(tokens_, clause, listener_.events, std::move(news));
        const SpeechAct act = act_of(tokens_, clause, news);
        const When when = when_of(tokens_, clause, heard_.text.folded());
        frame.act = act.act;
        frame.asking = act.asking;
        // 何をして過ごした？
        if (act.asking == Asking::whether && before != nullptr && before->clause->predicate.link == Link::sequence &&
            !before->clause->ends_sentence) {
            const Asking earlier = asking_in(tokens_, *before->clause);
            if (earlier != Asking::nothing) frame.asking = earlier;
        }
        frame.predicate = name_of(clause, news);
        frame.negated = predicate.negated;
        frame.mode = mode_of(clause, frame);
        frame.event = news.event;
        frame.news = news.value;
        if (frame.act == Act::no) frame.event = "disagreement";
        // 違う is a no by itself, but not in 味が違う.
        if (frame.act != Act::yes && frame.act != Act::no && among(frame.event, "agreement disagreement okay"))
            frame.event.clear();
        frame.day = when.day;
        frame.tense = tense_of(clause, frame, when, before);
        frame.who = who_of(clause, frame, before);
        for (const NounPhrase& phrase : clause.phrases) frame.phrases.push_back(phrase_of(phrase, clause));
        frame.focus = focus_of(clause, news);
        reading.has_own_focus = frame.focus.has_value();
        reading.ahead = when.ahead;
        if (before != nullptr && !before->clause->ends_sentence && frame.day.empty() &&
            frame.tense == before->frame.tense)
            frame.day = before->frame.day;
        if (before != nullptr && !frame.focus && !is_formula(frame) &&
            (!before->clause->ends_sentence || (frame.act == Act::question && frame.predicate == "知る")))
            frame.focus = before->frame.focus;
        const bool tells =
            frame.act == Act::statement || (frame.act == Act::question && frame.who != Who::ghost && frame.news < 0);
        if (!tells && !(frame.news == -2 && (frame.act != Act::question || frame.who != Who::ghost))) frame.news = 0;
        return reading;
    }

private:
    [[nodiscard]] bool is_content(const NounPhrase& phrase) const {
        const Morpheme& head = tokens_[phrase.head];
        const bool empty_noun = head.is(Class::formal_noun, Class::adverbial_noun) && phrase.begin == phrase.head;
        return !is_time(tokens_, phrase) && !head.is(Class::pronoun, Class::number, Class::counter) && !empty_noun &&
               !(tokens_[phrase.head - 1].is(Class::number) && among(head.lemma, "キロ センチ 点 パーセント")) &&
               !names_ghost(phrase) && !among(head.lemma, "うち 自分 一緒 次 全部 本当 ほう 方 感じ") &&
               asking_at(tokens_, phrase.compound) == Asking::nothing;
    }

    [[nodiscard]] bool lacks_nouns(const Clause& clause) const {
        return !clause.complement && !tokens_[clause.predicate.head].is(Class::interjection) &&
               std::none_of(clause.phrases.begin(), clause.phrases.end(),
                            [&](const NounPhrase& each) { return is_content(each); });
    }

    /// 暑くて死にそう, かわいすぎて無理. After grave news, or as a wish, it may be meant.
    [[nodiscard]] bool exaggerates(const Clause& clause, const Reading& before) const {
        const Predicate& cause = before.clause->predicate;
        const Predicate& predicate = clause.predicate;
        const bool is_degree = cause.link == Link::sequence &&
                               (cause.excessive || tokens_[cause.head].is(Class::adjective, Class::na_adjective));
        const bool is_distress =
            before.frame.news == -2 || among(before.frame.event, "suffering sad lonely anxious stressed");
        return is_degree && !is_distress && clause.phrases.empty() && predicate.mode != Mode::wish &&
               !predicate.intended && !predicate.negated &&
               among(tokens_[predicate.head].lemma, "死ぬ 無理 やばい 溶ける");
    }

    /// 試験を受けたけど落ちた
    [[nodiscard]] News with_earlier_nouns(const Clause& clause, const Reading& before, const News& alone) const {
        Clause whole = clause;
        whole.phrases = before.clause->phrases;
        if (before.clause->complement) whole.phrases.push_back(*before.clause->complement);
        News news = news_of(tokens_, whole, heard_, listener_.events, listener_.words);
        return news.argument != no_id && news.event != before.frame.event && !alone.set_phrase ? news : alone;
    }

    [[nodiscard]] std::string name_of(const Clause& clause, const News& news) const {
        const Predicate& predicate = clause.predicate;
        if (predicate.head == no_id) return {};
        const std::string& lemma = news.lemma.empty() ? tokens_[predicate.head].lemma : news.lemma;
        if (predicate.light_verb) return lemma + "する";
        if (lemma == "ない") return "ある";
        if (!clause.complement || clause.complement->end - clause.complement->compound == 1) return lemma;
        return std::string(
            heard_.text.original(tokens_[clause.complement->compound].begin, tokens_[clause.complement->end - 1].end));
    }

    [[nodiscard]] Mode mode_of(const Clause& clause, const Frame& frame) const {
        const Predicate& predicate = clause.predicate;
        if (frame.act == Act::request) return Mode::fact;
        if (predicate.volitional && predicate.past) return Mode::wish;
        if (frame.act == Act::question &&
            (predicate.mode == Mode::guess || (predicate.advice && predicate.mode == Mode::wish)))
            return predicate.advice ? Mode::duty : Mode::fact;
        const bool hedges = std::any_of(clause.adverbs.begin(), clause.adverbs.end(), [&](Id each) {
            return among(tokens_[each].lemma, "たぶん きっと おそらく 恐らく");
        });
        const bool supposes = (hedges || predicate.musing) && !predicate.volitional && frame.act == Act::statement;
        return supposes && predicate.mode == Mode::fact ? Mode::guess : predicate.mode;
    }

    [[nodiscard]] Tense tense_of(const Clause& clause, const Frame& frame, const When& when,
                                 const Reading* before) const {
        const Predicate& predicate = clause.predicate;
        const Morpheme& head = tokens_[predicate.head];
        if (head.is(Class::interjection) || frame.act == Act::request) return Tense::present;
        if (predicate.past) return Tense::past;
        const bool is_verb = (head.is(Class::verb) || predicate.light_verb) && !predicate.excessive;
        const bool continues =
            before != nullptr && !before->clause->ends_sentence && before->clause->predicate.link != Link::contrast;
        const bool feels = among(frame.event, "looking_forward nervous anxious scared reluctant undecided excited") &&
                           frame.mode != Mode::wish;
        if (predicate.intended || (when.ahead && !when.habit && !predicate.ongoing && !feels)) return Tense::future;
        if (when.behind && clause.complement && predicate.link != Link::final) return Tense::past;
        if (!is_verb || predicate.ongoing || when.habit || feels || frame.mode == Mode::wish ||
            frame.mode == Mode::duty)
            return Tense::present;
        if (continues && before->ahead && !predicate.potential) return Tense::future;
        if (frame.mode == Mode::guess && tokens_[predicate.head + (predicate.light_verb ? 2 : 1)].lemma == "そうだ" &&
            !among(head.lemma, stative_verbs))
            return Tense::future;
        // A verb of doing, said bare, announces it: 寝る, 妹が結婚する. Said politely it is mostly a habit.
        const bool is_state = among(head.lemma, stative_verbs) || predicate.potential || predicate.passive ||
                              predicate.completed || predicate.negated ||
                              (frame.news < 0 && frame.mode != Mode::hearsay) ||
                              !predicate.derivations.empty() != predicate.light_verb || head.is(Class::adverb);
        if (is_state || predicate.form == Form::listing || predicate.form == Form::te ||
            predicate.link != Link::final || frame.act != Act::statement)
            return Tense::present;
        if (among(head.lemma, "寝る 帰る 頑張る 出掛ける 出かける") || frame.news == 2) return Tense::future;
        return predicate.polite || predicate.sharing ||
                       (frame.news > 0 && frame.mode == Mode::fact && !predicate.explaining)
                   ? Tense::present
                   : Tense::future;
    }

    [[nodiscard]] bool names_ghost(const NounPhrase& phrase) const {
        const std::string_view typed = heard_.text.folded().substr(
            tokens_[phrase.compound].begin, tokens_[phrase.head].end - tokens_[phrase.compound].begin);
        return !listener_.ghost_name.empty() && typed == listener_.ghost_name;
    }

    [[nodiscard]] std::optional<Who> person_at(Id index) const {
        if (index == no_id) return std::nullopt;
        const Morpheme& token = tokens_[index];
        if (among(token.lemma, "私 僕 俺 自分 うち こっち こちら")) return Who::user;
        if (among(token.lemma, "君 あなた お前 そっち そちら") || token.text == listener_.ghost_name) return Who::ghost;
        const bool titled = among(tokens_[index + 1].text, "さん ちゃん くん 君 たち 達") && !token.is(Class::pronoun);
        if (token.lemma == "誰" || !(titled || is_animate(heard_.tokens[index], token))) return std::nullopt;
        return Who::other;
    }

    [[nodiscard]] static bool may_be_subject(const NounPhrase& phrase) {
        return phrase.particle.empty() || among(phrase.particle, "が は も って なんて とか だって");
    }

    [[nodiscard]] std::optional<Who> subject_of(const Clause& clause, const Frame& frame) const {
        const Predicate& predicate = clause.predicate;
        const std::string& lemma = tokens_[predicate.head].lemma;
        const bool ga_is_object =
            among(lemma, takes_ga_object) || frame.mode == Mode::wish ||
            among(
                frame.event,
                "likes dislikes has_family keeps_pet new_pet new_partner new_friend fan_love saw_animal lonely single");
        const bool has_object = std::any_of(clause.phrases.begin(), clause.phrases.end(),
                                            [](const NounPhrase& each) { return each.particle == "を"; });
        const bool acts_on_it =
            !has_object &&
            among(
                lemma,
                "行く 覚える 知る 見る 飼う 撫でる 食べる 呼ぶ 待つ 探す 連れる 誘う 触る 拾う 迎える 怒らせる 起こす");
        std::optional<Who> found;
        for (const NounPhrase& phrase : clause.phrases) {
            if (!may_be_subject(phrase)) continue;
            const std::optional<Who> own = names_ghost(phrase) ? Who::ghost : person_at(phrase.head);
            const std::optional<Who> who =
                own || tokens_[phrase.owner].lemma == "推し" || among(lemma, "覚える 知る 見る")
                    ? own
                    : person_at(phrase.owner);
            const bool is_object =
                phrase.particle.empty()
                    ? (own && acts_on_it) || (ga_is_object && (clause.phrases.back().particle != "が" ||
                                                               !is_content(clause.phrases.back())))
                    : ga_is_object && (phrase.particle == "が" ? frame.mode != Mode::wish || lemma == "欲しい"
                                                               : &phrase == &clause.phrases.back());
            if (who && (!is_object || (own && who != Who::other && phrase.particle != "が")) &&
                (!found || who == Who::other))
                found = who;
        }
        if (found || !clause.complement) return found;
        return person_at(clause.complement->owner);
    }

    /// 今何時？ and ブラックホールって何？, but not 誕生日いつ？
    [[nodiscard]] bool asks_about_the_world(const Clause& clause, const Frame& frame) const {
        const Morpheme& head = tokens_[clause.predicate.head];
        if (among(frame.event, "rain sunny cloudy snow storm") || head.lemma == "天気") return true;
        const bool is_verb = head.is(Class::verb) || clause.predicate.light_verb;
        bool has_topic = frame.asking == Asking::when && !is_verb;
        for (const NounPhrase& phrase : clause.phrases) {
            const std::string& noun = tokens_[phrase.head].lemma;
            if (noun == "天気") return true;
            if (among(noun, owned_by_the_ghost) ||
                among(tokens_[phrase.begin].lemma, "好き 嫌い 得意 苦手 おすすめ お気に入り 一番"))
                return false;
            has_topic = has_topic || (is_content(phrase) && among(phrase.particle, "は って が と"));
        }
        return has_topic && !is_verb && clause.predicate.head != no_id && !among(head.lemma, takes_ga_object) &&
               !among(head.lemma, "どう いかが いい");
    }

    [[nodiscard]] Who who_of(const Clause& clause, const Frame& frame, const Reading* before) const {
        const Predicate& predicate = clause.predicate;
        const Morpheme& head = tokens_[predicate.head];
        if (frame.act == Act::request) return Who::ghost;
        if (is_formula(frame)) return Who::user;
        if (const std::optional<Who> subject = subject_of(clause, frame)) return *subject;
        const bool is_verb = head.is(Class::verb) || predicate.light_verb;
        if (frame.act == Act::question) {
            if (predicate.advice || predicate.mode == Mode::duty || (predicate.volitional && !predicate.polite))
                return Who::user;
            if (asks_about_the_world(clause, frame)) return Who::other;
            return predicate.musing && !predicate.polite ? Who::user : Who::ghost;
        }
        if (clause.phrases.empty() && lacks_nouns(clause) && (before == nullptr || !before->frame.focus) &&
            among(head.lemma, said_of_the_ghost) && (frame.news > 0 || !predicate.excessive))
            return Who::ghost;
        if (before == nullptr || before->clause->ends_sentence || before->frame.who != Who::other ||
            before->frame.act != Act::statement)
            return Who::user;
        // 母が倒れて入院した goes on about her, and 母が倒れて心配 does not.
        const bool goes_on = before->clause->predicate.link != Link::reason && (is_verb || frame.event == "recovery") &&
                             frame.mode != Mode::wish && frame.mode != Mode::duty && !predicate.passive;
        return goes_on && !among(head.lemma, "困る 疲れる 驚く びっくり 泣く 焦る 心配 安心 助かる 笑う 落ち込む 休む")
                   ? Who::other
                   : Who::user;
    }

    [[nodiscard]] Phrase phrase_of(const NounPhrase& phrase, const Clause& clause) const {
        using enum Phrase::Role;
        const Morpheme& head = tokens_[clause.predicate.head];
        const HeardToken& noun = heard_.tokens[phrase.head];
        const bool is_place =
            among(noun.genre, "場所 お店 地名 国 自然 学校") || among(head.lemma, "行く 住む 着く 帰る 寄る");
        const bool animate = is_animate(noun, tokens_[phrase.head]) || noun.pos == PartOfSpeech::pronoun;
        Phrase::Role role = other;
        if (is_time(tokens_, phrase)) {
            role = time;
        } else if (phrase.particle == "を" || (may_be_subject(phrase) && among(head.lemma, takes_ga_object) &&
                                               noun.pos != PartOfSpeech::pronoun)) {
            role = object;
        } else if (phrase.particle == "と") {
            role = animate ? companion : other;
        } else if (is_place && (among(phrase.particle, "に で へ から まで") ||
                                (phrase.particle.empty() && head.is(Class::verb) && !animate))) {
            role = place;
        } else if (may_be_subject(phrase)) {
            const bool done_to =
                (head.is(Class::verb) || clause.predicate.light_verb) && !animate && phrase.particle != "が";
            role = done_to ? object : subject;
        }
        return {role, tokens_[phrase.begin].begin, tokens_[phrase.end - 1].end, phrase.head};
    }

    [[nodiscard]] std::optional<Phrase> focus_of(const Clause& clause, const News& news) const {
        const NounPhrase* best = nullptr;
        int best_score = 0;
        for (const NounPhrase& phrase : clause.phrases) {
            if (!is_content(phrase) &&
                !(phrase.head == news.argument && tokens_[phrase.head].is(Class::noun, Class::verbal_noun)))
                continue;
            const bool animate = is_animate(heard_.tokens[phrase.head], tokens_[phrase.head]);
            const int score = phrase.particle == "を"                    ? 6
                              : phrase.head == news.argument && !animate ? 5
                              : may_be_subject(phrase)                   ? (animate ? 2 : 4)
                              : animate                                  ? 1
                                                                         : 3;
            if (score < best_score) continue;
            best = &phrase;
            best_score = score;
        }
        const Id head = clause.predicate.head;
        if (clause.complement &&
            (is_content(*clause.complement) || (best == nullptr && tokens_[head].is(Class::time_noun))))
            best = &*clause.complement;
        if (best != nullptr) return phrase_of(*best, clause);
        // What is played or studied is as good a subject of talk as an object.
        if (clause.predicate.light_verb && tokens_[head].is_noun())
            return Phrase{Phrase::Role::object, tokens_[head].begin, tokens_[head].end, head};
        return std::nullopt;
    }

    const Morphemes& tokens_;
    const Listener& listener_;
    const Utterance& heard_;
};

}  // namespace

void frame_clauses(const Morphemes& tokens, const std::vector<Clause>& clauses, const Listener& listener,
                   Utterance& heard) {
    const Framer framer(tokens, listener, heard);
    std::vector<Reading> readings;
    readings.reserve(clauses.size());
    const Reading* before = nullptr;
    for (const Clause& clause : clauses) {
        readings.push_back(framer.read(clause, clause.is_embedded() ? nullptr : before));
        if (!clause.is_embedded()) before = &readings.back();
    }
    settle_point(tokens, std::move(readings), listener.events, heard);
}

}  // namespace kibun::japanese
