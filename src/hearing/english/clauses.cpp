// One pass. A clause ends at a stop, at a conjunction that a clause follows, and at a verb beyond its own chain. Such a
// verb takes the noun phrase before it for its subject: away from the old clause where that has no use for it ("I think
// | my dog is ill"), and shared with it otherwise ("I have a dog | called Max"). A subject that was cut off by a
// relative clause waits for the next verb without one: "the man | who lives next door | died".
#include "hearing/english/clauses.h"

#include <algorithm>
#include <utility>

#include "hearing/english/closed_words.h"

namespace kibun::english {
namespace {

class Splitter {
public:
    explicit Splitter(const Terms& terms) : terms_(terms) {}

    std::vector<Clause> run() {
        find_sentence_end(0);
        while (at_ < terms_.size()) {
            const std::size_t before = at_;
            step();
            if (at_ == before) ++at_;
        }
        open(terms_.size(), Link::sentence);
        return std::move(clauses_);
    }

private:
    void find_sentence_end(std::size_t at) {
        while (at < terms_.size() && !terms_[at].is(Tag::stop)) ++at;
        question_mark_ = terms_[at].word == "?";
    }

    [[nodiscard]] bool has_verb() const { return !clause_.chain.empty(); }

    void open(std::size_t at, Link link) {
        if (at > clause_.span.begin) {
            if (!has_verb() && !clause_.formula && (link == Link::relative || link == Link::nonfinite) &&
                !subject_.empty())
                waiting_ = subject_;
            clause_.span.end = at;
            clause_.question_mark = question_mark_;
            clauses_.push_back(clause_);
        }
        clause_ = {.span = {at, at}, .link = link};
        subject_ = {};
        started_ = false;
    }

    /// For a conjunction: a clause that has only fillers so far keeps them.
    void join(Link link) {
        if (started_) {
            open(at_, link);
        } else if (link != Link::addition) {
            clause_.link = link;
        }
    }

    void step() {
        const Term& term = terms_[at_];
        if (!started_ && clause_.is_main() && take_formula()) return;
        switch (term.tag) {
            case Tag::stop:
                open(at_ + 1, Link::sentence);
                waiting_ = {};
                find_sentence_end(at_ + 1);
                break;
            case Tag::comma:
            case Tag::emoji:
            case Tag::coordinator: at_coordinator(term); break;
            case Tag::subordinator: at_subordinator(term); break;
            case Tag::relative: at_relative(); break;
            case Tag::wh: at_wh(); break;
            case Tag::interjection:
            case Tag::adverb:
            case Tag::degree:
            case Tag::negator:
            case Tag::time: break;
            default:
                if (has_verb() && term.in("thanks thank") && formula_at(terms_, at_)) {
                    open(at_, Link::addition);
                    take_formula();
                } else {
                    term.is_verbal() ? at_verb(term) : at_phrase();
                }
        }
    }

    /// A formula keeps what only rounds it off: "thanks so much for the help", "good morning, Hiyori".
    bool take_formula() {
        const std::optional<Formula> formula = formula_at(terms_, at_);
        if (!formula) return false;
        clause_.formula = formula;
        at_ = formula->span.end;
        const bool parting = formula->act == Act::greeting || formula->act == Act::thanks;
        while ((terms_[at_].is(Tag::degree) && (parting || terms_[at_ + 1].is_break())) ||
               (parting && terms_[at_].is_adverbial() && terms_[terms_.skip_adverbs(at_)].is_break()) ||
               terms_[at_].in("there again a_lot")) {
            if (terms_[at_].is(Tag::pronoun) && terms_[at_ + 1].is_auxiliary()) break;
            ++at_;
        }
        if (terms_[at_].is(Tag::preposition, Tag::to)) {
            while (!terms_[at_].is_break() && !terms_[at_].is(Tag::subject, Tag::coordinator, Tag::subordinator)) ++at_;
        }
        const std::size_t name = at_ + (terms_[at_].is(Tag::comma) ? 1 : 0);
        const std::size_t name_end = phrase_end(terms_, name);
        const bool called = (formula->act == Act::greeting && name == at_) || terms_[name_end - 1].is(Tag::name) ||
                            !terms_[name_end - 1].known ||
                            terms_[name_end - 1].lemma_in("friend buddy everyone you dear guy cutie");
        if (name_end > name && name_end <= name + 2 && called && terms_[name_end].is_break()) at_ = name_end;
        if (terms_[at_].is(Tag::comma)) ++at_;
        if (terms_[at_].is(Tag::stop, Tag::end)) {
            started_ = true;
        } else {
            open(at_, Link::addition);
        }
        return true;
    }

    [[nodiscard]] bool is_finite(std::size_t at) const {
        return terms_[at].is_verbal() && terms_[at].form != Form::gerund && !terms_[at].in("be been");
    }

    /// Whether a verb, with or without a subject, or a question begins at `at`.
    [[nodiscard]] bool clause_follows(std::size_t at) const {
        at = terms_.skip_adverbs(at);
        if (terms_[at].is_verbal() || terms_[at].is(Tag::wh, Tag::subject, Tag::interjection)) return true;
        std::size_t end = phrase_end(terms_, at);
        if (end == at) return false;
        if (terms_[end].in("of at from in") || (terms_[end].word == "and" && terms_[at].is(Tag::possessive)))
            end = phrase_end(terms_, end + 1);
        return is_finite(terms_.skip_adverbs(end));
    }

    void at_coordinator(const Term& term) {
        if (term.in("but however")) {
            join(Link::contrast);
        } else if (has_verb() &&
                   (term.word == "so" || clause_follows(at_ + 1) || formula_at(terms_, at_ + 1) || afterthought())) {
            const Link link = clause_.link;
            const bool continues = term.in("and or") && terms_[terms_.skip_adverbs(at_ + 1)].is_verbal() &&
                                   !clause_.is_main() && link != Link::relative;
            open(term.is(Tag::coordinator) ? at_ : at_ + 1, continues ? link : Link::addition);
        } else if (!has_verb() && started_ && term.is(Tag::comma) &&
                   (terms_[at_ + 1].is(Tag::wh) || afterthought() || formula_at(terms_, at_ + 1))) {
            open(at_ + 1, Link::addition);
        }
    }

    /// "..., so annoying!", "..., and you?" or "..., no idea why", whose "no" must not deny what went before.
    [[nodiscard]] bool afterthought() const {
        const std::size_t word = terms_.skip_adverbs(at_ + 1);
        if (terms_[word].word == "you") return terms_[word + 1].word == "?";
        if (terms_[at_].is(Tag::comma) && terms_[word].word == "no") return true;
        return terms_[at_].is(Tag::comma) && terms_[word].is(Tag::adjective) &&
               terms_[word + 1].is(Tag::stop, Tag::end) && !terms_[at_ - 1].is(Tag::adjective);
    }

    /// Whether the clause so far is "I think", "she told me" or "I am sure".
    [[nodiscard]] bool reports(std::size_t end) const {
        if (!has_verb()) return false;
        const std::size_t predicate = clause_.chain.predicate;
        const Term& word = terms_[predicate];
        if (word.is(Tag::adjective)) return word.in("sure afraid certain") && end == predicate + 1;
        if (!word.lemma_in(reporting_verbs)) return false;
        if (word.lemma_in("look sound turn") && !terms_[predicate + 1].in("like as_if out")) return false;
        std::size_t after = predicate + 1;
        if (word.lemma_in("tell promise")) after = phrase_end(terms_, after);
        if (terms_[after].word == "out") ++after;
        return after >= end || terms_.skip_adverbs(after) >= end;
    }

    void at_subordinator(const Term& term) {
        if (term.in("if whether as_if") && reports(at_)) {
            join(term.word == "as if" ? Link::complement : Link::embedded);
        } else if (term.in("if unless even_if in_case")) {
            join(Link::condition);
        } else {
            join(term.in("although though even_though") ? Link::concession : Link::circumstance);
        }
    }

    void at_relative() {
        const bool after_phrase = phrase_.end == at_ || (phrase_.end + 1 == at_ && terms_[at_ - 1].is(Tag::comma));
        const Link link = reports(at_) ? Link::complement : after_phrase ? Link::relative : Link::circumstance;
        open(at_, link);
        if (link == Link::relative) clause_.borrowed_subject = phrase_;
        // "That" has been read: what follows is no greeting.
        started_ = true;
    }

    void at_wh() {
        if (has_verb() && !terms_[at_ + 1].is_break()) {
            const std::size_t verb = at_ + 1;
            const bool asks = terms_[verb].is_auxiliary() && phrase_end(terms_, verb + 1) > verb + 1 && !reports(at_);
            open(at_, asks || terms_[at_ + 1].word == "about" ? Link::addition : Link::embedded);
        }
        if (clause_.wh == nowhere) clause_.wh = at_;
        started_ = true;
        ++at_;
        // The phrase of "what kind of music" or "how many cats" is not the subject of an auxiliary after it.
        if (!terms_[at_ - 1].in("what which whose how") || terms_[at_].is_pronoun() || terms_[at_].is(Tag::possessive))
            return;
        if (terms_[at_].in("kind type sort") && terms_[at_ + 1].word == "of") at_ += 2;
        at_ = phrase_end(terms_, at_);
    }

    void at_phrase() {
        started_ = true;
        const std::size_t end = phrase_end(terms_, at_);
        if (end == at_) return;
        const bool governed = terms_[at_ - 1].is(Tag::preposition);
        if (terms_[at_].is(Tag::subject) && !has_verb() && phrase_.end == at_ && !subject_.empty() &&
            subject_.end == at_ && terms_[subject_.begin].opens_phrase())
            open(at_, Link::relative);  // The cake | I made
        started_ = true;
        const bool attached = terms_[at_ - 1].in("of in at from") && phrase_.end + 1 == at_;
        outer_ = attached ? phrase_ : Span{};
        phrase_ = {at_, end};
        if (!has_verb() && !governed && (subject_.empty() || terms_[at_].is_pronoun())) subject_ = phrase_;
        at_ = end;
    }

    [[nodiscard]] bool is_inverted(const Term& verb) const {
        if (!verb.is_auxiliary() || verb.form == Form::gerund || verb.in("be been") || !subject_.empty()) return false;
        if (clause_.wh == nowhere && ((terms_[at_ - 1].is(Tag::time) && verb.is(Tag::be)) ||
                                      clause_.link == Link::relative || clause_.link == Link::nonfinite))
            return false;
        const std::size_t subject = at_ + (terms_[at_ + 1].is(Tag::negator) ? 2 : 1);
        const std::size_t end = phrase_end(terms_, subject);
        if (end == subject || terms_[subject].is(Tag::object)) return false;
        const bool personal = terms_[subject].is(Tag::subject) || terms_[subject].word == "you";
        if (!verb.is(Tag::be))
            return personal || (terms_[end].word == "?" && terms_[subject].is_pronoun()) ||
                   terms_[terms_.skip_adverbs(end)].is_verbal();
        return personal || clause_.wh != nowhere || question_mark_ ||
               (clause_.link == Link::sentence && (!verb.is_past() || terms_[subject].is_pronoun()));
    }

    void at_verb(const Term& verb) {
        if (has_verb()) open_for(verb);
        if (subject_.empty() && !waiting_.empty() && is_finite(at_) && clause_.is_main())
            clause_.borrowed_subject = std::exchange(waiting_, {});
        if (!has_verb() && !subject_.empty() && terms_[at_ - 1].is(Tag::to, Tag::preposition) &&
            !terms_[subject_.begin].is(Tag::subject))
            open(at_ - 1, Link::nonfinite);
        clause_.inverted = clause_.borrowed_subject.empty() && is_inverted(verb);
        clause_.chain = read_verb_chain(terms_, at_, clause_.inverted);
        started_ = true;
        at_ = std::max(clause_.chain.predicate + 1, clause_.chain.inner_subject.end);
        if (terms_[clause_.chain.predicate].is(Tag::have) && terms_[terms_.skip_adverbs(at_)].word == "got")
            at_ = terms_.skip_adverbs(at_) + 1;
    }

    /// Opens the clause of a verb that the present one has no room for.
    void open_for(const Term& verb) {
        const std::size_t before = terms_.skip_adverbs_back(at_ - 1);
        const Span phrase = phrase_.end == before + 1 && phrase_.begin > clause_.chain.predicate ? phrase_ : Span{};
        if (terms_[before].is(Tag::to, Tag::preposition)) {
            open(before, Link::nonfinite);
        } else if (!is_finite(at_)) {
            open(at_, Link::nonfinite);
            clause_.borrowed_subject = phrase;
        } else if (!waiting_.empty() && (phrase.empty() || !terms_[phrase.begin].is(Tag::subject))) {
            open(at_, Link::addition);
        } else if (phrase.empty() || (verb.is_auxiliary() && terms_[at_ + 1].in("you i") && !verb.is_past())) {
            // After "Eating alone", the verb is the main one.
            open(before + 1, Link::addition);
        } else {
            // The subject of "no one in my family is ill" begins before its preposition.
            const bool outer = !outer_.empty() &&
                               outer_.begin > clause_.chain.predicate + (reports(outer_.begin) ? 0 : 1) &&
                               !terms_[outer_.begin - 1].is(Tag::preposition);
            open_with_subject(outer ? outer_ : phrase);
        }
    }

    void open_with_subject(Span phrase) {
        const Term& governor = terms_[phrase.begin - 1];
        const bool free =
            terms_[phrase.begin].is(Tag::subject) ||
            !(governor.is(Tag::preposition) || (phrase.begin - 1 == clause_.chain.predicate && governor.is_verbal()));
        if (reports(phrase.begin)) {
            open(phrase.begin, Link::complement);
        } else if (free) {
            const bool contact = governor.is(Tag::noun) && terms_[phrase.begin].is(Tag::subject) &&
                                 phrase_end(terms_, at_ + 1) == at_ + 1 && terms_[at_].is(Tag::verb);
            open(phrase.begin, governor.is(Tag::adjective) ? Link::circumstance
                               : contact                   ? Link::relative
                                                           : Link::addition);
        } else {
            const bool gerund = terms_[clause_.chain.first].form == Form::gerund && clause_.is_main();
            open(phrase.end, gerund ? Link::addition : Link::relative);
            clause_.borrowed_subject = phrase;
            return;
        }
        subject_ = phrase;
    }

    const Terms& terms_;
    std::vector<Clause> clauses_;
    Clause clause_;
    std::size_t at_ = 0;
    bool started_ = false;  ///< The clause has more than fillers.
    bool question_mark_ = false;
    Span phrase_;   ///< The last noun phrase.
    Span outer_;    ///< The phrase that it hangs on by a preposition.
    Span subject_;  ///< Of the present clause.
    Span waiting_;
};

}  // namespace

std::vector<Clause> split_clauses(const Terms& terms) {
    return Splitter(terms).run();
}

}  // namespace kibun::english
