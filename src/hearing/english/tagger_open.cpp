// Whether an open-class word is a noun, a verb or an adjective. The rule is chosen by the word before it, adverbs
// aside.
#include "hearing/english/tagger.h"

namespace kibun::english {
namespace {

constexpr std::string_view takes_gerund =
    "keep start begin stop quit finish avoid try like love hate enjoy miss remember consider mind dread regret "
    "continue";

}  // namespace

Tag Tagger::open_tag() const {
    const Term& term = terms_[at_];
    const Readings& word = readings(at_);
    const Term& before = terms_[anchor()];
    if (term.word.size() > 4 && term.word.ends_with("ly") && !word.is_adjective && !word.is_noun &&
        !term.in("apply reply supply multiply imply comply"))
        return Tag::adverb;
    if (term.in("well man boy god") && at_start(at_ - 1) && !next().in("done") &&
        (term.word == "well" || !looks_finite(at_ + 1)))
        return Tag::interjection;
    if (term.word == "cause" && clause_at(at_ + 1) && !previous().opens_phrase()) return Tag::subordinator;
    if (term.word == "way" && !previous().opens_phrase() && (readings(at_ + 1).is_adjective || next().in("more")))
        return Tag::degree;
    if (term.word == "well" && !previous().opens_phrase())
        return before.lemma_in("be feel get") ? Tag::adjective : Tag::adverb;
    if (is_named()) return Tag::name;
    if (term.word == "kind" && next().word == "of") return Tag::noun;
    if (term.word == "called" && previous().is(Tag::noun) && has_verb_ && next().is(Tag::open)) return Tag::preposition;
    if (previous().is(Tag::genitive) || previous().opens_phrase() ||
        (before.opens_phrase() && !previous().is(Tag::time)))
        return in_phrase();
    if (before.is(Tag::to, Tag::modal) ||
        (before.is(Tag::do_) &&
         (terms_[anchor() + 1].is(Tag::negator) || (word.is_verb && !word.is_noun && word.form == Form::base))))
        return Tag::verb;
    if (before.is(Tag::be, Tag::verb, Tag::have, Tag::do_)) return after_verb(before);
    if (before.is_pronoun() || before.is(Tag::relative, Tag::wh)) return after_pronoun(before);
    if (before.is_nominal()) return after_noun(before);
    if (before.is(Tag::adjective)) return after_adjective(before);
    if (before.is(Tag::preposition, Tag::particle)) {
        const bool verbal = word.form == Form::gerund && !(word.is_adjective && is_content(at_ + 1)) &&
                            (!word.is_noun || starts_object(at_ + 1));
        return verbal ? Tag::verb : in_phrase();
    }
    return at_opening();
}

/// By what introduces it, or by a capital that neither the sentence nor shouting explains.
bool Tagger::is_named() const {
    const Term& before = terms_[at_ - 2];
    if (previous().in("named called") && previous().is(Tag::preposition)) return true;
    if ((previous().is(Tag::be) && before.lemma == "name") ||
        (previous().word == "me" && before.word == "call" && next().is_break()))
        return !readings(at_).is_adjective;
    const Readings& word = readings(at_);
    return terms_[at_].capital && previous().is(Tag::be, Tag::preposition) && !previous().capital && !word.is_noun &&
           !word.is_adjective && word.form == Form::base;
}

Tag Tagger::noun_or_name() const {
    const Term& term = terms_[at_];
    const bool table_name = knowledge_.table.find(term.word) != no_id &&
                            knowledge_.table.parts_of_speech.folded(
                                knowledge_.table.kind_of(knowledge_.table.find(term.word)).pos) == "proper noun";
    return table_name || (term.capital && !readings(at_).known() && !previous().is(Tag::stop, Tag::end)) ? Tag::name
                                                                                                         : Tag::noun;
}

Tag Tagger::in_phrase() const {
    const Readings& word = readings(at_);
    const bool modifies = (is_content(at_ + 1) && !(looks_finite(at_ + 1) && !has_verb_)) ||
                          (next().in("and ,") && readings(at_ + 2).is_adjective);
    if (modifies && (word.is_adjective || word.ends_like_adjective)) return Tag::adjective;
    if (modifies && !word.is_noun && (word.form == Form::past || word.form == Form::participle)) return Tag::adjective;
    const bool bare = !previous().opens_phrase() || previous().word == "the";
    return word.is_adjective && !word.is_noun && bare ? Tag::adjective : noun_or_name();
}

Tag Tagger::after_link(const Term& link) const {
    const Term& term = terms_[at_];
    const Readings& word = readings(at_);
    const bool passive = link.lemma_in("be get") || link.is(Tag::be);
    const bool graded = previous().is(Tag::degree) && !previous().in("really totally kind_of");
    if (word.is_adjective) return word.form == Form::gerund && starts_object(at_ + 1) ? Tag::verb : Tag::adjective;
    if (word.form == Form::gerund)
        return graded || (!word.is_verb && word.is_noun && !link.is(Tag::be)) ? Tag::adjective
               : link.is(Tag::be) || !word.is_noun                            ? Tag::verb
                                                                              : Tag::noun;
    if (word.form == Form::past || word.form == Form::participle) {
        const bool in_events = knowledge_.events.has_predicate(term.word) ||
                               knowledge_.events.has_predicate(term.word + ' ' + next().word);
        return graded || !passive || in_events ? Tag::adjective : Tag::verb;
    }
    if ((passive && (term.in(unchanging_verbs) || term.word == "run")) ||
        (link.word == "go" && word.is_verb && !word.is_noun && word.form == Form::base && !term.in("viral bankrupt")))
        return Tag::verb;
    if (word.ends_like_adjective || (graded && !word.is_noun)) return Tag::adjective;
    if (word.is_noun || word.form == Form::third || (term.capital && !word.known()) || is_content(at_ + 1))
        return in_phrase();

    return link.lemma_in("get go turn") && !term.in("missing viral bankrupt") ? Tag::noun : Tag::adjective;
}

Tag Tagger::after_verb(const Term& verb) const {
    const Readings& word = readings(at_);
    if (waiting_ == &verb && verb.is(Tag::be) && !is_content(at_ + 1)) return after_link(verb);
    if (verb.is(Tag::have)) {
        const bool participle = word.form == Form::past || word.form == Form::participle ||
                                terms_[at_].in(unchanging_verbs) || terms_[at_].in("come run become");
        return participle && !(word.is_adjective && readings(at_ + 1).is_noun) ? Tag::verb : in_phrase();
    }
    if (verb.lemma_in(linking_verbs) && waiting_ != &verb) return after_link(verb);
    if (word.form == Form::gerund && !(word.is_adjective && !starts_object(at_ + 1)) &&
        (starts_object(at_ + 1) || !word.is_noun || verb.lemma_in("keep stop") ||
         (verb.lemma_in(takes_gerund) && readings(at_ + 1).is_noun)))
        return Tag::verb;
    if (word.form == Form::past && word.is_verb && !word.is_adjective && !readings(at_ + 1).is_noun) return Tag::verb;
    if (verb.lemma_in("help let come") && word.is_verb && !word.is_noun && word.form == Form::base) return Tag::verb;
    return in_phrase();
}

/// After the subject of a question, the auxiliary before it says what comes.
std::optional<Tag> Tagger::awaited() const {
    if (waiting_ == nullptr) return std::nullopt;
    const Readings& word = readings(at_);
    const bool sure = terms_[anchor()].is_pronoun();
    if (waiting_->is(Tag::be)) {
        if (sure || (!word.is_noun && (word.is_adjective || word.form != Form::base))) return after_link(*waiting_);
    } else if (waiting_->is(Tag::have)) {
        if (word.form == Form::past || word.form == Form::participle || (sure && word.is_verb)) return Tag::verb;
    } else if (sure || (word.is_verb && word.form == Form::base && !(word.is_noun && readings(at_ + 1).is_verb))) {
        return Tag::verb;
    }
    return std::nullopt;
}

Tag Tagger::after_pronoun(const Term& pronoun) const {
    const Readings& word = readings(at_);
    if (const std::optional<Tag> tag = awaited()) return *tag;
    if (pronoun.is(Tag::wh)) {
        if (pronoun.word == "how") return Tag::adjective;
        const bool verb = (looks_finite(at_) && !next().is_auxiliary()) || (pronoun.in("who why") && word.is_verb);
        return verb ? Tag::verb : in_phrase();
    }
    if (pronoun.is(Tag::subject, Tag::relative)) {
        if (pronoun.is(Tag::relative) && !word.is_verb && word.form != Form::past) return in_phrase();
        if (pronoun.is(Tag::relative) && word.is_noun && looks_finite(at_ + 1)) return Tag::noun;
        return word.is_adjective && !word.is_verb && word.form == Form::base ? Tag::adjective : Tag::verb;
    }
    const Term& governor = terms_[anchor() - 1];
    if (!has_verb_ && !pronoun.is(Tag::object) && !governor.is(Tag::preposition)) {
        if (word.is_verb || word.form == Form::past || (word.form == Form::third && !word.is_noun)) return Tag::verb;
        return word.known() || pronoun.word != "you" ? in_phrase() : Tag::verb;
    }
    if (word.is_adjective && !(word.form == Form::past && starts_object(at_ + 1))) return Tag::adjective;
    if (governor.lemma_in("make let help see hear watch") && word.is_verb) return Tag::verb;
    if (word.form != Form::base && word.form != Form::third) return word.is_noun ? Tag::noun : Tag::verb;
    return word.is_verb && !word.is_noun && !pronoun.is(Tag::object) ? Tag::verb : in_phrase();
}

Tag Tagger::after_noun(const Term& noun) const {
    const Term& term = terms_[at_];
    const Readings& word = readings(at_);
    if (const std::optional<Tag> tag = awaited()) return *tag;
    if (noun.is(Tag::number) && previous().is(Tag::number) && noun.word != "one") return in_phrase();
    const bool apart = &noun != &previous();
    if (word.form == Form::past || word.form == Form::participle) {
        if (has_verb_ && (word.is_adjective || (!word.is_verb && readings(at_ + 1).is_noun)) && !starts_object(at_ + 1))
            return Tag::adjective;
        return has_verb_ && word.is_noun && !apart && !starts_object(at_ + 1) ? Tag::noun : Tag::verb;
    }
    if (word.form == Form::gerund) {
        if (knowledge_.genre_of(noun) == "time" && has_verb_ && verb_->lemma == "spend") return Tag::verb;
        const bool compound = (word.is_noun && !starts_object(at_ + 1)) || (!has_verb_ && next().is_auxiliary());
        return compound ? Tag::noun : word.is_adjective && !starts_object(at_ + 1) ? Tag::adjective : Tag::verb;
    }
    if (next().is_auxiliary() && !has_verb_) return noun_or_name();
    const bool witnessed = has_verb_ && verb_->lemma_in("see hear watch feel make let help");
    if (witnessed && word.is_verb && word.form == Form::base &&
        (!word.is_noun || starts_object(at_ + 1) || next().is(Tag::particle) ||
         next().in("across into through toward towards")))
        return Tag::verb;
    const bool plural = noun.form == Form::third || terms_[anchor() - 1].word == "and" || noun.in("family team police");
    const bool agrees = term.in(unchanging_verbs) || (word.form == Form::third) != plural;
    if (!has_verb_ && agrees && !(word.is_noun && looks_finite(at_ + 1) && !apart)) {
        const bool verb = word.is_verb
                              ? !word.is_noun || !next().is_break() || previous().is(Tag::adverb) ||
                                    (!knowledge_.events.has_noun(noun.word + ' ' + word.noun) && opened_by_determiner())
                              : !word.known() && (starts_object(at_ + 1) || apart);
        if (verb) return Tag::verb;
    }
    if (has_verb_ && word.is_verb &&
        ((starts_object(at_ + 1) && (agrees || knowledge_.is_animate(noun)) && !next().in("that this all")) ||
         (!word.is_noun && (agrees || knowledge_.is_animate(noun)))))
        return Tag::verb;
    return word.is_adjective && !word.is_noun ? Tag::adjective : noun_or_name();
}

bool Tagger::opened_by_determiner() const {
    std::size_t at = at_ - 1;
    while (at_ - at < reach && terms_[at].is(Tag::noun, Tag::adjective, Tag::genitive)) --at;
    return terms_[at].opens_phrase() || at + 2 == at_;
}

Tag Tagger::after_adjective(const Term& adjective) const {
    const Readings& word = readings(at_);
    const bool predicative = terms_[terms_.skip_adverbs_back(anchor() - 1)].is_verbal();
    if (word.form == Form::gerund && !word.is_noun && !word.is_adjective && predicative) return Tag::verb;
    if (&adjective != &previous() && looks_finite(at_)) return Tag::verb;
    return in_phrase();
}

/// At the start of a sentence, or after a comma or a conjunction.
Tag Tagger::at_opening() const {
    const Readings& word = readings(at_);
    const Term& before = terms_[anchor()];
    const Term& partner = terms_[anchor() - 1];
    const bool joined = before.in("and or ,");
    if (joined && partner.is(Tag::adjective) && (word.is_adjective || (!word.known() && !starts_object(at_ + 1))))
        return Tag::adjective;
    const bool object_next = starts_object(at_ + 1) || next().is(Tag::particle);
    if (word.is_adjective && !(word.is_verb && starts_object(at_ + 1) && !next().in("that this you it")))
        return Tag::adjective;
    if ((next().is_auxiliary() && !next().in("being having")) || next().is(Tag::genitive)) return noun_or_name();
    if (word.form == Form::past || word.form == Form::participle)
        return !object_next && knowledge_.events.has_predicate(terms_[at_].word) ? Tag::adjective : Tag::verb;
    if (word.form == Form::gerund)
        return word.is_noun && !object_next && !next().is(Tag::preposition) && !readings(at_ + 1).is_noun ? Tag::noun
                                                                                                          : Tag::verb;
    if (previous().word == "please") return Tag::verb;
    if (!word.is_verb)
        return !word.known() && object_next && !terms_[at_].capital && word.form == Form::base && !clause_at(at_ + 1)
                   ? Tag::verb
                   : in_phrase();
    if (!word.is_noun) return Tag::verb;
    if (object_next) return Tag::verb;
    if (looks_finite(terms_.skip_adverbs(at_ + 1)) || word.form == Form::third || (joined && partner.is_nominal()))
        return Tag::noun;
    return next().is(Tag::subject) || next().in("to well") || terms_[at_].in("love need hope wish help") ? Tag::verb
                                                                                                         : Tag::noun;
}

}  // namespace kibun::english
