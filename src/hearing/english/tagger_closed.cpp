// The closed-class words that belong to two classes: 's, her, that, no, to, like, so, after, who. Each keeps its usual
// class unless its neighbours say otherwise.
#include "hearing/english/tagger.h"

namespace kibun::english {
namespace {

constexpr std::string_view takes_infinitive =
    "want need have like love hate try plan hope wish decide forget start begin seem use manage learn refuse fail "
    "able unable supposed ought about ready how time afford wait continue intend expect mean happen choose prefer";

}  // namespace

void Tagger::retag(Term& term) {
    switch (term.tag) {
        case Tag::genitive: retag_clitic(term); break;
        case Tag::possessive:
            if (term.word == "her" && !is_content(at_ + 1)) term.tag = Tag::object;
            break;
        case Tag::determiner: retag_determiner(term); break;
        case Tag::preposition: retag_preposition(term); break;
        case Tag::wh: retag_wh(term); break;
        case Tag::degree: retag_degree(term); break;
        case Tag::adjective:
        case Tag::noun: retag_content(term); break;
        case Tag::particle:
            if (previous().is(Tag::possessive, Tag::adjective) && term.word == "back") settle(term, Tag::noun);
            if (term.word == "down" && (terms_[anchor()].lemma == "feel" || previous().is(Tag::degree)))
                settle(term, Tag::adjective);
            break;
        case Tag::modal:
            if ((previous().opens_phrase() && !previous().in("this that")) || previous().is(Tag::preposition))
                settle(term, Tag::noun);
            break;
        case Tag::pronoun:
            if (term.word == "there" && !next().is_auxiliary() && !next().is(Tag::genitive) && !previous().is(Tag::be))
                term.tag = Tag::adverb;
            break;
        case Tag::subordinator:
            if (term.in("though") && next().is_break()) term.tag = Tag::adverb;
            break;
        case Tag::interjection:
            if (term.in("damn dang") && !at_start(at_ - 1)) term.tag = Tag::degree;
            break;
        default: break;
    }
}

void Tagger::retag_content(Term& term) {
    const Term& before = terms_[anchor()];
    const bool verb_place =
        before.is(Tag::subject, Tag::modal, Tag::to, Tag::do_) || (at_start(anchor()) && starts_object(at_ + 1));
    if (verb_place && term.in("own close last fly ring speed bully free")) {
        settle(term, Tag::verb);
    } else if (term.in("better first long") && before.is(Tag::subject, Tag::modal, Tag::have) &&
               readings(at_ + 1).is_verb && !readings(at_ + 1).is_noun) {
        term.tag = Tag::adverb;
    } else {
        settle(term, term.tag);
    }
}

void Tagger::retag_clitic(Term& term) const {
    const std::size_t after = terms_.skip_adverbs(at_ + 1);
    const Readings& word = readings(after);
    const Term& host = previous();
    const bool sure = host.is(Tag::subject, Tag::pronoun, Tag::wh, Tag::relative) || host.in("here there that");
    const bool last = !is_content(after + 1);
    const bool predicate = terms_[after].opens_phrase() || terms_[after].is(Tag::preposition, Tag::particle, Tag::be) ||
                           (after > at_ + 1 && !has_verb_) || terms_[after].in("got going gone") ||
                           (!has_verb_ && !word.is_noun && !looks_finite(after + 1) &&
                            (word.form == Form::gerund || (last && (word.is_adjective || word.form == Form::past))));
    if (host.in("someone everyone somebody") && word.is_noun) return;
    if (!sure && !predicate) return;
    const bool perfect =
        terms_[after].in("been got had") || (word.form == Form::past && !word.is_adjective && starts_object(after + 1));
    become(term, perfect ? "has" : "is", perfect ? Tag::have : Tag::be);
}

void Tagger::retag_determiner(Term& term) const {
    const std::size_t after = terms_.skip_adverbs(at_ + 1);
    const bool before_noun = is_content(after) && !terms_[at_ + 1].is(Tag::time, Tag::adverb);
    if (term.word == "no") {
        if (!before_noun && !next().in("more other")) term.tag = Tag::interjection;
        return;
    }
    if (term.in("a an the every") || term.word.ends_with(" of")) return;
    if (term.word == "that" && !at_start(at_ - 1) && !previous().is(Tag::preposition)) {
        const bool after_noun = previous().is_nominal() || previous().in("something anything everything someone");
        const bool verb_next = looks_finite(after) || next().is(Tag::genitive);
        if (after_noun ? verb_next || clause_at(at_ + 1) || (!readings(after).is_noun && readings(after).is_verb)
                       : clause_at(at_ + 1) && !(previous().is_auxiliary() && before_noun)) {
            term.tag = Tag::relative;
            return;
        }
    }
    if (term.in("more most much that this") && readings(at_ + 1).is_adjective && !is_content(at_ + 2) &&
        (term.in("more most much") || (has_verb_ && waiting_ == nullptr))) {
        term.tag = Tag::degree;
    } else if (term.in("all both") && (previous().is_pronoun() || previous().is(Tag::be)) && !next().opens_phrase()) {
        term.tag = Tag::adverb;
    } else if (next().opens_phrase() && term.in("all both such")) {
        return;
    } else if (!before_noun ||
               (term.in("this that") && !has_verb_ && (looks_finite(after) || readings(after).form == Form::third))) {
        term.tag = Tag::pronoun;
    }
}

void Tagger::retag_preposition(Term& term) {
    const Term& before = terms_[anchor()];
    if (term.word == "to") {
        if (infinitive_follows()) term.tag = Tag::to;
    } else if (term.word == "like") {
        const bool verb = before.is(Tag::subject, Tag::modal, Tag::do_, Tag::to) ||
                          (before.is(Tag::pronoun, Tag::noun, Tag::name, Tag::wh) &&
                           (waiting_ != nullptr ? !waiting_->is(Tag::be)
                                                : !has_verb_ && (before.word == "you" || before.form == Form::third)));
        if (verb) {
            settle(term, Tag::verb);
        } else if (at_start(at_ - 1) || (before.is(Tag::be) && next().is(Tag::degree))) {
            term.tag = Tag::adverb;
        } else if (clause_at(at_ + 1)) {
            term.tag = Tag::relative;
        }
    } else if (term.word == "named" && (before.is(Tag::subject, Tag::be))) {
        term.tag = Tag::verb;
        term.lemma = "name";
        term.form = Form::past;
    } else if (term.word == "past" && previous().opens_phrase()) {
        settle(term, Tag::noun);
    } else if (term.in("after before since until till as") && clause_at(at_ + 1)) {
        term.tag = Tag::subordinator;
    }
}

bool Tagger::infinitive_follows() const {
    const std::size_t after = terms_.skip_adverbs(at_ + 1);
    if (terms_[after].in("be have do like")) return true;
    const Readings& word = readings(after);
    if (!terms_[after].is(Tag::open) && !terms_[after].in("fly close own")) return false;
    if (word.form != Form::base || (terms_[after].capital && !word.is_verb)) return false;
    const Term& before = terms_[anchor()];
    if (before.lemma_in(takes_infinitive) || (starts_object(after + 1) && !word.is_noun)) return true;
    if (before.lemma_in("go come get drive walk back move return listen talk") || previous().is(Tag::particle)) {
        if (terms_[after].in("work school bed class church town college practice court"))
            return starts_object(after + 1) && terms_[after].word == "work";
        if (before.word == "going") return word.is_verb || !(word.is_noun || word.is_adjective);
    }
    return word.is_verb && (!word.is_noun || before.is(Tag::adjective) || before.word == "got" ||
                            starts_object(after + 1) || terms_[after].in("sleep"));
}

bool Tagger::has_subject_before_comma(const Term& wh) const {
    return wh.word == "which"
               ? !is_content(at_ + 1) || looks_finite(at_ + 1)
               : wh.word == "who" && terms_[at_ - 2].is(Tag::noun) && looks_finite(at_ + 1) && !next().is_auxiliary();
}

void Tagger::retag_wh(Term& term) const {
    const bool after_noun = previous().is_nominal() ||
                            (previous().is(Tag::pronoun) && has_verb_ && !previous().in("you it")) ||
                            (previous().is(Tag::comma) && has_subject_before_comma(term));
    const bool inverted = (next().is_auxiliary() || next().is(Tag::genitive)) &&
                          (terms_[at_ + 2].is(Tag::subject) || terms_[at_ + 2].in("you your"));
    if (term.word == "when") {
        if (!next().is_auxiliary() && !next().is(Tag::genitive) && !next().is_break() &&
            !terms_[anchor()].lemma_in("know wonder"))
            term.tag = Tag::subordinator;
    } else if (after_noun && !inverted && term.in("who whom whose which where")) {
        term.tag = Tag::relative;
    }
}

void Tagger::retag_degree(Term& term) {
    if (term.word == "so") {
        const bool opens = clause_at(terms_.skip_adverbs(at_ + 1)) && !is_content(at_ + 1) && !next().in("many much");
        if (opens || next().is(Tag::wh, Tag::comma) || (at_start(at_ - 1) && next().is_auxiliary()))
            term.tag = Tag::coordinator;
    } else if (term.word == "pretty" && ((!is_content(at_ + 1) && !next().in("much")) ||
                                         (readings(at_ + 1).is_noun && !readings(at_ + 1).is_adjective))) {
        settle(term, Tag::adjective);
    } else if (term.in("a_little so_much too_much") && readings(at_ + 1).is_noun && !readings(at_ + 1).is_adjective) {
        term.tag = Tag::determiner;
    }
}

}  // namespace kibun::english
