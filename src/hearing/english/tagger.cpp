// One pass from left to right. Most English words can be a noun or a verb, so the place decides: what stands before
// the word is already tagged, and what stands after is known by its closed class or by its readings.
//
//   my work sucks       after a possessive, a noun; then a known verb that agrees with it, in a clause that has none
//   I work at home      after a subject, a verb
//   go to work          after "to", a verb unless the word is a noun too and the verb before takes no infinitive
//   I am tired / fired  after a linking verb, an adjective if a table has the word as it stands, else a participle
#include "hearing/english/tagger.h"

namespace kibun::english {

Tagger::Tagger(Terms& terms, const WordKnowledge& knowledge) : terms_(terms), knowledge_(knowledge) {
    readings_.reserve(terms.size());
    for (const Term& term : terms.all) {
        const bool open = term.is(Tag::open, Tag::noun, Tag::adjective) || term.word == "like";
        readings_.push_back(open ? knowledge.readings_of(term.word) : Readings{});
    }
}

void Tagger::run() {
    for (at_ = 0; at_ < terms_.size(); ++at_) {
        Term& term = terms_.all[at_];
        if (is_address()) {
            settle(term, Tag::interjection);
            term.address = true;
        } else if (term.is(Tag::open)) {
            settle(term, open_tag());
        } else {
            retag(term);
        }
        follow(term);
    }
}

bool Tagger::looks_finite(std::size_t at) const {
    const Readings& word = readings(at);
    return (terms_[at].is_auxiliary() && !terms_[at].in("be been being having")) ||
           (terms_[at].is(Tag::open) &&
            (word.form == Form::past || (word.form == Form::third && word.is_verb && !word.is_noun)));
}

/// Whether a subject and its verb seem to begin at `at`.
bool Tagger::clause_at(std::size_t at) const {
    if (terms_[at].is(Tag::subject)) return true;
    if (terms_[at].is(Tag::pronoun) || terms_[at].in("this that")) {
        const std::size_t verb = terms_.skip_adverbs(at + 1);
        if (looks_finite(verb) || terms_[verb].is(Tag::genitive)) return true;
        if (terms_[at].is(Tag::pronoun) && terms_[at + 1].in("in of")) return subject_and_verb_at(at + 2);
        if (terms_[at].is(Tag::pronoun)) return readings(verb).is_verb && readings(verb).form != Form::gerund;
    }
    return subject_and_verb_at(at);
}

bool Tagger::subject_and_verb_at(std::size_t at) const {
    std::size_t end = at + (terms_[at].opens_phrase() ? 1 : 0);
    for (const std::size_t first = end; end < at + reach; ++end) {
        if (end > first && looks_finite(terms_.skip_adverbs(end))) return true;
        if (!is_content(end) && !terms_[end].is(Tag::genitive)) break;
    }
    return false;
}

/// "Hiyori, are you there?" or "Thanks, dear."
bool Tagger::is_address() const {
    const Term& term = terms_[at_];
    if (!term.is(Tag::open)) return false;
    const bool title = term.in("sir madam ma'am miss dear honey darling buddy guys mom dad waiter babe sweetie mate");
    const Readings& word = readings(at_);
    if (!title && (word.known() || word.form == Form::past || word.form == Form::gerund || term.word.ends_with("ly")))
        return false;
    if (previous().is(Tag::comma) && next().is(Tag::stop, Tag::end)) return title || term.capital;
    const bool first = previous().is(Tag::stop, Tag::end, Tag::interjection, Tag::coordinator) ||
                       (previous().is(Tag::comma) && terms_[at_ - 2].is(Tag::interjection));
    const bool asked = next().is(Tag::wh) || (next().is_auxiliary() && terms_[at_ + 2].word == "you");
    return first && (next().is(Tag::comma) || (asked && term.word != "miss"));
}

void Tagger::settle(Term& term, Tag tag) const {
    const Readings& word = readings(at_);
    term.tag = tag;
    if (tag == Tag::verb) {
        term.lemma = word.verb;
        term.form = word.form;
    } else if (tag == Tag::noun && !word.noun.empty()) {
        term.lemma = word.noun;
        term.form = word.noun != term.word || term.word == "people" ? Form::third : Form::base;
    } else if (tag == Tag::adjective && !word.adjective.empty()) {
        term.lemma = word.adjective;
    }
    term.entry = knowledge_.table.find(term.word);
    if (term.entry == no_id) term.entry = knowledge_.table.find(term.lemma);
    term.known = word.known() || term.entry != no_id || knowledge_.closed.tag_of(term.word) != Tag::open;
}

void Tagger::become(Term& term, std::string_view word, Tag tag) {
    term.word = word;
    term.lemma = word;
    term.tag = tag;
}

/// Keeps track of the clause: whether it has its verb, and whether an auxiliary still waits for one.
void Tagger::follow(Term& term) {
    if (term.is_auxiliary()) {
        if (const std::optional<Inflection> form = knowledge_.closed.irregular_verb(term.word)) {
            term.lemma = form->lemma;
            term.form = form->form;
        }
    }
    const bool opens = term.is(Tag::stop, Tag::subordinator, Tag::relative, Tag::subject, Tag::comma) ||
                       term.in("but") || (term.is(Tag::coordinator) && has_verb_ && clause_at(at_ + 1));
    if (term.is_verbal()) {
        const Term& before = terms_[anchor()];
        const bool fronted =
            term.is_auxiliary() && !has_verb_ && (at_start(anchor()) || asking_) && !before.is(Tag::subject);
        waiting_ = fronted ? &term : nullptr;
        verb_ = &term;
        has_verb_ = !term.lemma_in(reporting_verbs) || !term.is(Tag::verb) || !clause_at(at_ + 1);
        asking_ = false;
    } else if (opens) {
        has_verb_ = false;
        if (!term.is(Tag::subject) || !previous().is_auxiliary()) waiting_ = nullptr;
        asking_ = false;
    } else if (term.is(Tag::wh)) {
        has_verb_ = false;
        asking_ = true;
    }
}

}  // namespace kibun::english
