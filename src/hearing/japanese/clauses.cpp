// Japanese puts the predicate last, so one pass is enough: noun phrases wait until a predicate takes them. A predicate
// before a noun takes only the nearest of them, and the rest wait on for the main one.
#include "hearing/japanese/clauses.h"

#include <algorithm>

#include "hearing/japanese/acts.h"

namespace kibun::japanese {
namespace {

/// Bounds the work for a clause. Earlier phrases than these are too far from the predicate to matter.
constexpr std::size_t most_phrases = 12;
constexpr Id longest_compound = 8;

/// ゆっくり, ほっと, いらいら
bool is_mimetic(std::string_view adverb) {
    const std::size_t half = adverb.size() / 2;
    if (among(adverb,
              "ちょっと やっと ずっと もっと ちゃんと きっと あんまり あまり やっぱり かなり そろそろ なかなか "
              "いろいろ しっかり"))
        return false;
    return adverb.ends_with("り") || adverb.ends_with("と") || adverb.substr(0, half) == adverb.substr(half);
}

class ClauseParser {
public:
    explicit ClauseParser(const Morphemes& tokens) : tokens_(tokens) {}

    std::vector<Clause> parse() {
        while (at_ < tokens_.size()) {
            const Morpheme& token = tokens_[at_];
            if (token.is(Class::stop)) {
                end_sentence();
            } else if (token.is(Class::interjection) && !acts_as_noun()) {
                read_interjection();
            } else if (token.is(Class::verb, Class::adjective, Class::na_adjective) && !starts_compound()) {
                read_inflecting();
            } else if (token.is(Class::adverb)) {
                read_adverb();
            } else if (token.is_noun() || token.is(Class::prefix, Class::suffix, Class::counter, Class::verb,
                                                   Class::adjective, Class::na_adjective, Class::interjection)) {
                read_nouns();
            } else {
                if (token.is(Class::comma)) modifier_ = owner_ = no_id;
                ++at_;
            }
        }
        if (begin_ < at_ || clauses_.empty()) end_sentence();
        return std::move(clauses_);
    }

private:
    [[nodiscard]] bool acts_as_noun() const { return among(tokens_[at_ + 1].text, "を が の"); }

    /// 食べ|方, 暑|さ, 健康|診断.
    [[nodiscard]] bool starts_compound() const {
        const Morpheme& token = tokens_[at_];
        const Morpheme& next = tokens_[at_ + 1];
        if (!token.in(Form::stem, Form::continuative)) return false;
        if (token.is(Class::na_adjective) && among(next.text, "が を に の") && next.is_particle()) return true;
        return next.is(Class::suffix) || (token.is(Class::verb) && next.is(Class::noun, Class::verbal_noun));
    }

    void wait(NounPhrase phrase) {
        if (open_.phrases.size() == most_phrases) open_.phrases.erase(open_.phrases.begin());
        open_.phrases.push_back(phrase);
    }

    void note_adverb(Id token) {
        if (open_.adverbs.size() < most_phrases) open_.adverbs.push_back(token);
    }

    void close(Predicate predicate) {
        at_ = std::max(at_, predicate.end);
        while (tokens_[at_].is(Class::comma, Class::closing)) ++at_;
        open_.begin = std::exchange(begin_, at_);
        open_.end = at_;
        open_.predicate = std::move(predicate);
        clauses_.push_back(std::exchange(open_, {}));
        modifier_ = owner_ = no_id;
    }

    void end_sentence() {
        const bool has_words = !open_.phrases.empty() || !open_.adverbs.empty();
        if (has_words || clauses_.empty() || clauses_.back().is_embedded()) close({});
        Clause& last = clauses_.back();
        for (; at_ < tokens_.size() && tokens_[at_].is(Class::stop, Class::comma, Class::closing); ++at_)
            last.question_mark = last.question_mark || among(tokens_[at_].lemma, "? ❓ ⁉");
        last.end = begin_ = at_;
        last.ends_sentence = true;
    }

    void read_interjection() {
        Predicate predicate = read_predicate(tokens_, at_);
        if (predicate.link != Link::quote) predicate.link = Link::final;
        close(std::move(predicate));
    }

    void read_adverb() {
        const Predicate predicate = read_predicate(tokens_, at_);
        const bool stands_alone =
            tokens_[at_ + 1].is(Class::stop) && (open_.phrases.empty() ? !follows_clause() : true);
        const bool has_ending = predicate.end > at_ + 1 && predicate.link != Link::modifier &&
                                (predicate.explaining || !among(tokens_[at_ + 1].text, "と で に な か って"));
        // びっくりする is one word, and 全然できない is not.
        const bool only_qualifies = predicate.light_verb && (predicate.potential || !is_mimetic(tokens_[at_].text));
        if (!only_qualifies && (predicate.light_verb || stands_alone || has_ending)) {
            take_predicate(predicate);
        } else {
            note_adverb(at_++);
        }
    }

    /// An afterthought: 疲れた、ほんとに。
    [[nodiscard]] bool follows_clause() const { return !clauses_.empty() && !clauses_.back().ends_sentence; }

    void read_inflecting() {
        const Morpheme& token = tokens_[at_];
        const Morpheme& next = tokens_[at_ + 1];
        if (token.is(Class::verb) && token.in(Form::continuative) && next.text == "に" &&
            tokens_[at_ + 2].is(Class::verb)) {
            Predicate predicate = read_predicate(tokens_, at_ + 2);
            predicate.purpose = at_;
            take_predicate(std::move(predicate));
            return;
        }
        Predicate predicate = read_predicate(tokens_, at_);
        const bool bare = predicate.end == at_ + 1;
        const Morpheme& after = tokens_[predicate.end];
        const bool adverbial = token.is(Class::verb) ? bare && token.in(Form::continuative) && next.is(Class::verb)
                                                     : predicate.form == Form::continuative &&
                                                           predicate.derivations.empty() && !after.is_mark();
        const bool intensifies =
            bare && among(token.lemma, "すごい えらい 結構 大変 相当 本当") && !next.is_mark() && !next.is_noun();
        if (adverbial || intensifies || is_postposition(predicate)) {
            note_adverb(at_);
            at_ = predicate.end;
        } else if (token.is(Class::na_adjective) && bare &&
                   (next.is(Class::noun, Class::verbal_noun, Class::topic_particle, Class::case_particle) ||
                    next.is(Class::verb) || next.lemma == "ない")) {
            read_nouns();
        } else {
            take_predicate(std::move(predicate));
        }
    }

    /// 〜について, 〜として, 〜という
    [[nodiscard]] bool is_postposition(const Predicate& predicate) const {
        const std::string& text = tokens_[at_].text;
        const std::string& before = tokens_[at_ - 1].text;
        return predicate.derivations.empty() && !predicate.ongoing &&
               ((before == "に" && among(text, "ついて とって よって 対して 関して")) ||
                (before == "と" && text == "して") ||
                (among(before, "と って") && text == "いう" && predicate.link == Link::modifier));
    }

    void take_predicate(Predicate predicate) {
        if (predicate.link != Link::modifier && predicate.link != Link::degree) {
            close(std::move(predicate));
            return;
        }
        const Morpheme& head = tokens_[predicate.head];
        const bool is_verb = head.is(Class::verb) || predicate.light_verb;
        Clause inner{predicate.head, predicate.end};
        if (open_.complement) inner.begin = open_.complement->begin;
        inner.complement = std::exchange(open_.complement, {});
        while (!open_.phrases.empty() && predicate.link == Link::modifier) {
            const NounPhrase& phrase = open_.phrases.back();
            const bool is_topic = among(phrase.particle, "は って も") || tokens_[phrase.end + 1].is(Class::comma) ||
                                  tokens_[phrase.head].is(Class::pronoun);
            const bool belongs =
                is_verb ? !is_topic && (inner.phrases.empty() || !tokens_[phrase.head].is(Class::time_noun))
                        : inner.phrases.empty() && among(phrase.particle, "が") &&
                              among(head.lemma, "ない いい 悪い 多い 少ない 好き 嫌い 得意 苦手 痛い");
            if (!belongs) break;
            inner.begin = phrase.begin;
            inner.phrases.insert(inner.phrases.begin(), phrase);
            open_.phrases.pop_back();
        }
        at_ = predicate.end;
        const bool nominalised = among(tokens_[at_].text, "の こと ん もの とこ");
        if (predicate.link == Link::modifier && (nominalised || (!is_verb && inner.phrases.empty())))
            modifier_ = std::min(modifier_, inner.begin);
        inner.predicate = std::move(predicate);
        clauses_.push_back(std::move(inner));
    }

    [[nodiscard]] bool continues_compound(Id index) const {
        const Morpheme& before = tokens_[index - 1];
        const Morpheme& token = tokens_[index];
        if (asking_at(tokens_, index) != Asking::nothing) return false;
        if (token.is(Class::suffix, Class::counter) || before.is(Class::prefix))
            return !token.is_mark() && !token.is(Class::verb, Class::adjective);
        if (before.is(Class::pronoun, Class::formal_noun) || token.is(Class::pronoun, Class::formal_noun)) return false;
        if (before.is(Class::time_noun) || token.is(Class::time_noun))
            return before.is(Class::number) || before.kind == token.kind;
        if (before.is(Class::counter) || token.is(Class::number))
            return before.is(Class::number, Class::counter) && token.is(Class::number);
        // 母|入院した has dropped its particle.
        if (token.is(Class::verbal_noun) && among(tokens_[index + 1].lemma, "する できる")) return false;
        return token.is_noun() || (token.is(Class::verb) && token.in(Form::continuative) &&
                                   tokens_[index + 1].is(Class::stop) && before.is(Class::noun, Class::verbal_noun));
    }

    void read_nouns() {
        NounPhrase phrase{std::min(modifier_, at_), at_, at_, 0, owner_};
        if (tokens_[at_].is(Class::prefix) &&
            tokens_[at_ + 1].is(Class::verb, Class::adjective, Class::na_adjective, Class::adverb)) {
            ++at_;
            return;
        }
        for (++at_; at_ < tokens_.size() && at_ - phrase.compound < longest_compound && continues_compound(at_);
             ++at_) {
            if (!tokens_[at_].is(Class::suffix)) phrase.head = at_;
        }
        phrase.end = at_;
        modifier_ = owner_ = no_id;
        while (tokens_[at_].is(Class::closing)) ++at_;
        if (read_genitive(phrase) || read_noun_predicate(phrase)) return;
        if (tokens_[at_].is_particle() || (among(tokens_[at_].text, "で に だって") && !tokens_[at_].is(Class::verb)))
            phrase.particle = tokens_[at_++].text;
        if (phrase.particle == "と" && tokens_[at_].text == "か") {
            phrase.particle = "とか";
            ++at_;
        }
        if (phrase.particle.empty() && tokens_[at_ - 1].text == "こと" && at_ > phrase.end) phrase.particle = "を";
        while (tokens_[at_].is(Class::topic_particle, Class::case_particle) || tokens_[at_].text == "の") {
            if (among(phrase.particle, "だけ ばかり ばっかり とか など なんか まで"))
                phrase.particle = tokens_[at_].text;
            ++at_;
        }
        wait(phrase);
    }

    bool read_genitive(const NounPhrase& phrase) {
        const Morpheme& next = tokens_[at_ + 1];
        if (tokens_[at_].text != "の" || next.is_mark() || next.is_particle() || next.is(Class::copula) ||
            among(next.lemma, "予定 つもりだ ようだ"))
            return false;
        // 君のこと is 君.
        if (next.text == "こと" && !tokens_[at_ + 2].is(Class::copula, Class::stop)) {
            at_ += 2;
            return false;
        }
        const Morpheme& head = tokens_[phrase.head];
        // The ghost could not repeat these as they are.
        const bool is_deictic =
            head.is(Class::pronoun) || among(head.lemma, "うち 今日 明日 昨日 今 今週 来週 今夜 今朝 最近 今年");
        if ((head.is(Class::time_noun) && !next.is(Class::time_noun)) || head.lemma == "何")
            wait({phrase.begin, phrase.compound, phrase.head, phrase.end, no_id, "の"});
        modifier_ = is_deictic || at_ - phrase.begin > longest_compound * 2 ? no_id : phrase.begin;
        owner_ =
            phrase.owner == no_id || among(tokens_[phrase.owner].lemma, "私 僕 俺 うち") ? phrase.head : phrase.owner;
        ++at_;
        return true;
    }

    bool read_noun_predicate(const NounPhrase& phrase) {
        const Morpheme& next = tokens_[at_];
        const Morpheme& last = tokens_[phrase.end - 1];
        Predicate predicate = read_predicate(tokens_, at_ - 1);
        if (predicate.light_verb &&
            (last.is(Class::pronoun, Class::time_noun, Class::counter, Class::suffix, Class::formal_noun) ||
             (!last.is(Class::verbal_noun) && predicate.potential) || among(last.genre, "人 家族 体 お金") ||
             among(last.lemma, "たくさん いっぱい 全部 少し")))
            return false;
        const bool alone = next.is(Class::stop) || (next.is(Class::comma) && tokens_[at_ + 1].is(Class::stop));
        const bool goes_on = !tokens_[predicate.end].is(Class::stop);
        const bool is_means =
            next.text == "で" && predicate.core_end == at_ && goes_on && !tokens_[at_ + 1].is(Class::comma);
        const bool is_listed = among(next.text, "か や と って なんて も なら な さ") && !predicate.thinking &&
                               goes_on && predicate.core_end == at_ && predicate.link != Link::quote &&
                               !(next.text == "な" && predicate.end > at_ + 1);
        const bool is_called =
            among(next.text, "って と") && predicate.end == at_ + 1 && !among(tokens_[at_ + 1].lemma, "診断 言う");
        if (!alone && (predicate.end == at_ || is_means || is_listed || is_called || next.text == "に")) return false;
        predicate.head = predicate.light_verb ? phrase.end - 1 : phrase.head;
        if (!predicate.light_verb) {
            open_.complement = phrase;
        } else if (phrase.begin < phrase.head) {
            wait({phrase.begin, phrase.compound, phrase.head, phrase.end, phrase.owner, next.text == "を" ? "を" : ""});
        }
        take_predicate(std::move(predicate));
        return true;
    }

    const Morphemes& tokens_;
    std::vector<Clause> clauses_;
    Clause open_;
    Id at_ = 0;
    Id begin_ = 0;
    Id modifier_ = no_id;  ///< Where the words begin that wait for a noun.
    Id owner_ = no_id;
};

}  // namespace

std::vector<Clause> parse_clauses(const Morphemes& tokens) {
    return ClauseParser(tokens).parse();
}

}  // namespace kibun::japanese
