// Each verb of the chain either is the predicate, or adds a tense, a mode or a negation and hands on to the next:
//
//   do     n't      want to   go
//   tense  negated  wish      predicate
//
// Negations count by parity, so "can't stop crying" is not negated.
#include "hearing/english/verb_chain.h"

namespace kibun::english {
namespace {

constexpr std::string_view wishing = "want wish hope long die dream";
constexpr std::string_view planning = "go plan intend";
constexpr std::string_view transparent = "try start begin continue manage get happen use keep decide tend choose";
constexpr std::string_view denying = "fail refuse";

class ChainReader {
public:
    ChainReader(const Terms& terms, std::size_t first) : terms_(terms), at_(first) { chain_.first = first; }

    VerbChain read(bool inverted) {
        const Term& first = terms_[at_];
        if (first.is_past()) chain_.tense = Tense::past;
        for (std::size_t before = terms_.skip_adverbs_back(at_ - 1) + 1; before < at_; ++before) note(before);
        for (std::size_t steps = 0; steps < reach; ++steps) {
            chain_.predicate = at_;
            const bool negated = chain_.negated;
            next_ = pass_adverbs(at_ + 1);
            if (steps == 0 && inverted) {
                chain_.inner_subject = {next_, phrase_end(terms_, next_)};
                next_ = pass_adverbs(chain_.inner_subject.end);
            }
            if (!hands_on()) {
                // In "it is sad not to go", the negation belongs to what follows.

                if (!terms_[at_].is_auxiliary()) chain_.negated = negated;
                break;
            }
            at_ = next_;
        }
        finish();
        return chain_;
    }

private:
    void note(std::size_t at) {
        const Term& term = terms_[at];
        // Who barely passed, passed.
        const bool narrowly =
            term.word == "barely" && terms_[at + 1].in("passed made survived won caught finished escaped");
        if (term.is(Tag::negator) && !narrowly && !terms_[at + 1].in("only")) chain_.negated = !chain_.negated;
        if (term.word == "never") never_ = true;
        if (term.word == "rather" && terms_[at - 1].word == "would") chain_.mode = Mode::wish;
        if (term.word == "better" && term.is(Tag::adverb)) {
            chain_.mode = Mode::duty;
            chain_.tense = Tense::present;
        }
    }

    std::size_t pass_adverbs(std::size_t at) {
        const std::size_t end = terms_.skip_adverbs(at);
        for (; at < end; ++at) note(at);
        return end;
    }

    void set(Mode mode) {
        if (chain_.mode == Mode::fact || mode == Mode::wish || mode == Mode::duty) chain_.mode = mode;
    }

    /// Moves past a "to" at `at`, if a verb follows it.
    bool take_infinitive(std::size_t at) {
        if (!terms_[at].is(Tag::to) || !terms_[terms_.skip_adverbs(at + 1)].is_verbal()) return false;
        next_ = pass_adverbs(at + 1);
        return true;
    }

    bool take_gerund(std::size_t at) {
        if (!terms_[at].is_verbal() || terms_[at].form != Form::gerund) return false;
        next_ = at;
        return true;
    }

    void look_ahead() {
        if (chain_.tense == Tense::present) chain_.tense = Tense::future;
    }

    bool hands_on() {
        const Term& verb = terms_[at_];
        const Term& next = terms_[next_];
        switch (verb.tag) {
            case Tag::modal: return after_modal(verb, next);
            case Tag::do_: return next.is_verbal() && next.form == Form::base;
            case Tag::have: return after_have(next);
            case Tag::verb: return after_verb(verb, next);
            case Tag::be: return after_link(verb, next);
            default: return false;
        }
    }

    bool after_modal(const Term& modal, const Term& next) {
        const bool perfect = next.word == "have" && terms_[terms_.skip_adverbs(next_ + 1)].is_past();
        if (modal.in("will shall")) chain_.tense = Tense::future;
        if (modal.in("may might") && chain_.inner_subject.empty()) set(Mode::guess);
        if (modal.in("should ought")) set(Mode::duty);
        if (modal.word == "must") set(next.word == "be" || perfect ? Mode::guess : Mode::duty);
        if (modal.in("can could")) chain_.able = true;
        if (modal.in("could would") && chain_.inner_subject.empty()) {
            if (chain_.negated && !next.in("be mind")) {
                chain_.tense = Tense::past;
            } else if (!chain_.negated && (perfect || next.word == "be")) {
                set(Mode::guess);
            }
        }
        if (modal.word == "would" && next.in("like love prefer")) {
            set(Mode::wish);
            if (take_infinitive(next_ + 1)) return true;
        }
        return next.is_verbal() || take_infinitive(next_);
    }

    bool after_have(const Term& next) {
        if (take_infinitive(next_) || (next.word == "got" && take_infinitive(next_ + 1))) {
            set(Mode::duty);
            return true;
        }
        if (next.word == "got" && phrase_end(terms_, next_ + 1) > next_ + 1) return false;
        const std::size_t object_end = phrase_end(terms_, next_);
        const bool trouble = terms_[object_end - 1].in("trouble difficulty problems") ||
                             terms_[object_end - 2].in("hard tough difficult");
        if (object_end > next_ && trouble && take_gerund(object_end)) {
            chain_.negated = !chain_.negated;
            chain_.able = true;
            return true;
        }
        if (!next.is_verbal() || next.form == Form::gerund || next.is(Tag::modal) || next.form == Form::third)
            return false;
        perfect_ = !terms_[next_ - 1].in("better");
        return true;
    }

    bool after_verb(const Term& verb, const Term& next) {
        if (verb.word == "got" && chain_.first == at_ && terms_[at_].end == terms_[next_].begin &&
            take_infinitive(next_)) {
            chain_.tense = Tense::present;
            set(Mode::duty);
            return true;
        }
        if (after_control(verb, next)) return true;
        if (verb.lemma_in("make let") && next.in("me us")) {
            const std::size_t result = terms_.skip_adverbs(next_ + 1);
            if (!terms_[result].is(Tag::adjective) && !terms_[result].is_verbal()) return false;
            chain_.inner_subject = {next_, next_ + 1};
            chain_.caused = true;
            next_ = pass_adverbs(next_ + 1);
            return true;
        }
        if (verb.lemma_in("seem appear") && next.is(Tag::adjective, Tag::to)) set(Mode::guess);
        if (verb.lemma_in("seem appear") && take_infinitive(next_)) return true;
        return verb.lemma_in(linking_verbs) && after_link(verb, next);
    }

    bool after_control(const Term& verb, const Term& next) {
        const bool ongoing = verb.form == Form::gerund;
        if ((verb.lemma_in(wishing) && (verb.lemma != "die" || ongoing) && take_infinitive(next_)) ||
            (verb.lemma == "feel" && next.word == "like" && take_gerund(next_ + 1))) {
            set(Mode::wish);
        } else if (verb.lemma == "need" && take_infinitive(next_)) {
            set(Mode::duty);
        } else if ((verb.lemma_in(planning) && (verb.lemma != "go" || ongoing) && take_infinitive(next_)) ||
                   (verb.lemma_in("plan think") && next.in("on of about") && (ongoing || verb.lemma == "plan") &&
                    take_gerund(next_ + 1))) {
            look_ahead();
        } else if ((verb.lemma_in(denying) && take_infinitive(next_)) || (verb.lemma == "stop" && take_gerund(next_))) {
            chain_.negated = !chain_.negated;
        } else if (verb.in("go come") && next.is_verbal() && next.form == Form::base && !next.is(Tag::modal)) {
            return true;
        } else if (verb.lemma == "help" && chain_.able && take_gerund(next_)) {
            chain_.negated = false;
        } else {
            chain_.attempted = chain_.attempted || (verb.lemma == "try" && next.is(Tag::to));
            const bool passive_use = verb.lemma == "use" && at_ != chain_.first && !terms_[chain_.first].is(Tag::do_);
            return (verb.lemma_in(transparent) && !passive_use && (take_infinitive(next_) || take_gerund(next_))) ||
                   (verb.lemma_in("end wind") && next.word == "up" && take_gerund(next_ + 1));
        }
        return true;
    }

    bool after_link(const Term& link, const Term& next) {
        if (next.in("able unable supposed about") && take_infinitive(next_ + 1)) {
            if (next.word == "unable") chain_.negated = !chain_.negated;
            if (next.in("able unable")) chain_.able = true;
            if (next.word == "supposed")
                set(terms_[next_].word == "be" || terms_[terms_.skip_adverbs_back(chain_.first - 1)].word == "it"
                        ? Mode::hearsay
                        : Mode::duty);
            if (next.word == "about") look_ahead();
            return true;
        }
        if (next.is(Tag::adjective) && phrase_end(terms_, next_) == next_) {
            chain_.link = at_;
            return true;
        }
        if (next.is_verbal() && next.form == Form::gerund && link.is(Tag::be)) return true;
        if (!next.is(Tag::verb) || !link.lemma_in("be get") ||
            !(next.is_past() || next.in(unchanging_verbs) || next.word == "run"))
            return false;
        chain_.passive = true;
        return true;
    }

    void finish() {
        const Term& predicate = terms_[chain_.predicate];
        const Term& verb = chain_.link == nowhere ? predicate : terms_[chain_.link];
        const bool lasting = verb.form == Form::gerund || verb.lemma_in("live know want love like hate") ||
                             (verb.lemma_in("be feel") && !terms_[next_].in("to there")) || chain_.mode == Mode::wish;
        if (perfect_ && (!lasting || terms_[chain_.first].is(Tag::modal)) && chain_.tense != Tense::future)
            chain_.tense = Tense::past;
        // "I quit my job" is far more often past than present. "My legs hurt" is not.
        const bool has_object = phrase_end(terms_, next_) > next_;
        if (chain_.predicate == chain_.first && predicate.in(unchanging_verbs) && !predicate.in("bet let cost") &&
            (predicate.word != "hurt" || has_object) && (predicate.word != "read" || terms_[next_].opens_phrase()))
            chain_.tense = Tense::past;
        // "Never been happier" and "couldn't be better" are praise.
        const bool compared =
            predicate.is(Tag::adjective) && (predicate.word != predicate.lemma || predicate.in("better worse") ||
                                             terms_[chain_.predicate - 1].in("more so this"));
        if (compared && (never_ || chain_.able) && chain_.negated) {
            chain_.negated = false;
            chain_.tense = Tense::present;
        }
        if (predicate.lemma_in("want wish hope crave")) set(Mode::wish);
    }

    const Terms& terms_;
    VerbChain chain_;
    std::size_t at_;
    std::size_t next_ = 0;
    bool perfect_ = false;
    bool never_ = false;
};

}  // namespace

VerbChain read_verb_chain(const Terms& terms, std::size_t first, bool inverted) {
    return ChainReader(terms, first).read(inverted);
}

std::size_t phrase_end(const Terms& terms, std::size_t at) {
    if (terms[at].is_pronoun()) return at + 1;
    std::size_t cursor = at;
    while (terms[cursor].opens_phrase() && cursor < at + 3) ++cursor;
    const bool determined = cursor > at;
    std::size_t end = at;
    for (; cursor < at + reach; ++cursor) {
        const Term& term = terms[cursor];
        const bool after_noun = end == cursor && end > at && terms[cursor - 1].is(Tag::noun, Tag::name);
        if (term.is_nominal()) {
            if (after_noun && term.is(Tag::number) && terms[cursor + 1].is(Tag::noun)) break;
            end = cursor + 1;
        } else if (term.is(Tag::adjective) && !after_noun) {
            if (determined) end = cursor + 1;
        } else {
            const bool joins = term.in("and ,") && terms[cursor - 1].is(Tag::adjective) &&
                               terms[cursor + 1].is(Tag::adjective) && determined;
            const bool grades = term.is(Tag::degree, Tag::adverb) && !after_noun && cursor > at &&
                                terms[cursor + 1].is(Tag::adjective, Tag::degree);
            if (!joins && !grades && !(term.is(Tag::genitive) && cursor > at)) break;
        }
    }
    return end;
}

}  // namespace kibun::english
