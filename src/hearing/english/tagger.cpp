// One pass from left to right. Most English words can be a noun or a verb, so the place decides: what stands before
// the word is already tagged, and what stands after is known by its closed class or by its readings.
//
//   my work sucks       after a possessive, a noun; then a known verb that agrees with it, in a clause that has none
//   I work at home      after a subject, a verb
//   go to work          after "to", a verb unless the word is a noun too and the verb before takes no infinitive
//   I am tired / fired  after a linking verb, an adjective if a table has the word as it stands, else a participle
#include "hearing/english/tagger.h"

#include <algorithm>

namespace kibun::english {
namespace {

constexpr std::string_view takes_infinitive =
    "want need have like love hate try plan hope wish decide forget start begin seem use manage learn refuse fail "
    "able unable supposed ought about ready how time afford wait continue intend expect mean happen choose prefer";
constexpr std::string_view takes_gerund =
    "keep start begin stop quit finish avoid try like love hate enjoy miss remember consider mind dread regret "
    "continue";

class Tagger {
public:
    Tagger(Terms& terms, const WordKnowledge& knowledge) : terms_(terms), knowledge_(knowledge) {
        readings_.reserve(terms.size());
        for (const Term& term : terms.all) {
            const bool open = term.is(Tag::open, Tag::noun, Tag::adjective) || term.word == "like";
            readings_.push_back(open ? knowledge.readings_of(term.word) : Readings{});
        }
    }

    void run() {
        for (at_ = 0; at_ < terms_.size(); ++at_) {
            Term& term = terms_.all[at_];
            if (term.is(Tag::open)) {
                settle(term, open_tag());
            } else {
                retag(term);
            }
            follow(term);
        }
    }

private:
    [[nodiscard]] const Term& previous() const { return terms_[at_ - 1]; }
    [[nodiscard]] const Term& next() const { return terms_[at_ + 1]; }
    [[nodiscard]] std::size_t anchor() const { return terms_.skip_adverbs_back(at_ - 1); }
    [[nodiscard]] const Readings& readings(std::size_t at) const {
        return at < readings_.size() ? readings_[at] : none_;
    }

    [[nodiscard]] bool at_start(std::size_t before) const {
        return terms_[before].is_break() || terms_[before].is(Tag::interjection, Tag::coordinator, Tag::subordinator);
    }
    /// Whether an untagged term could be part of a noun phrase.
    [[nodiscard]] bool is_content(std::size_t at) const {
        return terms_[at].is(Tag::open, Tag::noun, Tag::adjective, Tag::number, Tag::name);
    }
    [[nodiscard]] bool starts_object(std::size_t at) const {
        return terms_[at].opens_phrase() || terms_[at].is(Tag::object, Tag::pronoun);
    }
    [[nodiscard]] bool looks_finite(std::size_t at) const {
        const Readings& word = readings(at);
        return (terms_[at].is_auxiliary() && !terms_[at].in("be been being having")) ||
               (terms_[at].is(Tag::open) &&
                (word.form == Form::past || (word.form == Form::third && word.is_verb && !word.is_noun)));
    }
    /// Whether a subject and its verb seem to begin at `at`.
    [[nodiscard]] bool clause_at(std::size_t at) const {
        if (terms_[at].is(Tag::subject)) return true;
        if (terms_[at].is(Tag::pronoun) || terms_[at].in("this that")) {
            const std::size_t verb = terms_.skip_adverbs(at + 1);
            if (looks_finite(verb) || terms_[verb].is(Tag::genitive)) return true;
            if (terms_[at].is(Tag::pronoun)) return readings(verb).is_verb && readings(verb).form != Form::gerund;
        }
        std::size_t end = at + (terms_[at].opens_phrase() ? 1 : 0);
        for (const std::size_t first = end; end < at + reach; ++end) {
            if (end > first && looks_finite(terms_.skip_adverbs(end))) return true;
            if (!is_content(end) && !terms_[end].is(Tag::genitive)) break;
        }
        return false;
    }

    void settle(Term& term, Tag tag) const {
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

    static void become(Term& term, std::string_view word, Tag tag) {
        term.word = word;
        term.lemma = word;
        term.tag = tag;
    }

    /// Keeps track of the clause: whether it has its verb, and whether an auxiliary still waits for one.
    void follow(Term& term) {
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

    // Closed-class words that belong to two classes.

    void retag(Term& term) {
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
                break;
            case Tag::modal:
                if ((previous().opens_phrase() && !previous().in("this that")) || previous().is(Tag::preposition))
                    settle(term, Tag::noun);
                break;
            case Tag::pronoun:
                if (term.word == "there" && !next().is_auxiliary() && !next().is(Tag::genitive) &&
                    !previous().is(Tag::be))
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

    void retag_content(Term& term) {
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

    void retag_clitic(Term& term) const {
        const std::size_t after = terms_.skip_adverbs(at_ + 1);
        const Readings& word = readings(after);
        const Term& host = previous();
        const bool sure = host.is(Tag::subject, Tag::pronoun, Tag::wh, Tag::relative) || host.in("here there that");
        const bool last = !is_content(after + 1);
        const bool predicate =
            terms_[after].opens_phrase() || terms_[after].is(Tag::preposition, Tag::particle, Tag::be) ||
            (after > at_ + 1 && !has_verb_) || terms_[after].in("got going gone") ||
            (!has_verb_ && !word.is_noun && !looks_finite(after + 1) &&
             (word.form == Form::gerund || (last && (word.is_adjective || word.form == Form::past))));
        if (host.in("someone everyone somebody") && word.is_noun) return;
        if (!sure && !predicate) return;
        const bool perfect = terms_[after].in("been got had") ||
                             (word.form == Form::past && !word.is_adjective && starts_object(after + 1));
        become(term, perfect ? "has" : "is", perfect ? Tag::have : Tag::be);
    }

    void retag_determiner(Term& term) const {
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
        } else if (term.in("all both") && (previous().is_pronoun() || previous().is(Tag::be)) &&
                   !next().opens_phrase()) {
            term.tag = Tag::adverb;
        } else if (next().opens_phrase() && term.in("all both such")) {
            return;
        } else if (!before_noun || (term.in("this that") && !has_verb_ &&
                                    (looks_finite(after) || readings(after).form == Form::third))) {
            term.tag = Tag::pronoun;
        }
    }

    void retag_preposition(Term& term) {
        const Term& before = terms_[anchor()];
        if (term.word == "to") {
            if (infinitive_follows()) term.tag = Tag::to;
        } else if (term.word == "like") {
            const bool verb =
                before.is(Tag::subject, Tag::modal, Tag::do_, Tag::to) ||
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

    [[nodiscard]] bool infinitive_follows() const {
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

    [[nodiscard]] bool has_subject_before_comma(const Term& wh) const {
        return wh.word == "which" ? !is_content(at_ + 1) || looks_finite(at_ + 1)
                                  : wh.word == "who" && terms_[at_ - 2].is(Tag::noun) && looks_finite(at_ + 1) &&
                                        !next().is_auxiliary();
    }

    void retag_wh(Term& term) const {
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

    void retag_degree(Term& term) {
        if (term.word == "so") {
            const bool opens =
                clause_at(terms_.skip_adverbs(at_ + 1)) && !is_content(at_ + 1) && !next().in("many much");
            if (opens || next().is(Tag::wh, Tag::comma) || (at_start(at_ - 1) && next().is_auxiliary()))
                term.tag = Tag::coordinator;
        } else if (term.word == "pretty" && ((!is_content(at_ + 1) && !next().in("much")) ||
                                             (readings(at_ + 1).is_noun && !readings(at_ + 1).is_adjective))) {
            settle(term, Tag::adjective);
        } else if (term.in("a_little so_much too_much") && readings(at_ + 1).is_noun &&
                   !readings(at_ + 1).is_adjective) {
            term.tag = Tag::determiner;
        }
    }

    // Open-class words.

    [[nodiscard]] Tag open_tag() const {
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
        if (previous().opens_phrase() || previous().is(Tag::genitive)) return in_phrase();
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

    [[nodiscard]] Tag noun_or_name() const {
        const Term& term = terms_[at_];
        const bool table_name = knowledge_.table.find(term.word) != no_id &&
                                knowledge_.table.parts_of_speech.folded(
                                    knowledge_.table.kind_of(knowledge_.table.find(term.word)).pos) == "proper noun";
        return table_name || (term.capital && !readings(at_).known() && !previous().is(Tag::stop, Tag::end))
                   ? Tag::name
                   : Tag::noun;
    }

    [[nodiscard]] Tag in_phrase() const {
        const Readings& word = readings(at_);
        const bool modifies = (is_content(at_ + 1) && !(looks_finite(at_ + 1) && !has_verb_)) ||
                              (next().in("and ,") && readings(at_ + 2).is_adjective);
        if (modifies && (word.is_adjective || word.ends_like_adjective)) return Tag::adjective;
        if (modifies && !word.is_noun && (word.form == Form::past || word.form == Form::participle))
            return Tag::adjective;
        const bool bare = !previous().opens_phrase() || previous().word == "the";
        return word.is_adjective && !word.is_noun && bare ? Tag::adjective : noun_or_name();
    }

    [[nodiscard]] Tag after_link(const Term& link) const {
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
        if (passive && term.in(unchanging_verbs)) return Tag::verb;
        if (word.ends_like_adjective || (graded && !word.is_noun)) return Tag::adjective;
        if (word.is_noun || word.form == Form::third || (term.capital && !word.known()) || is_content(at_ + 1))
            return in_phrase();
        if (link.lemma == "go" && word.is_verb && starts_object(at_ + 1)) return Tag::verb;
        return link.lemma_in("get go turn") && !knowledge_.events.has_predicate(term.word) ? Tag::noun : Tag::adjective;
    }

    [[nodiscard]] Tag after_verb(const Term& verb) const {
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
        if (word.form == Form::past && word.is_verb && !word.is_adjective && !readings(at_ + 1).is_noun)
            return Tag::verb;
        if (verb.lemma_in("help let come") && word.is_verb && !word.is_noun && word.form == Form::base)
            return Tag::verb;
        return in_phrase();
    }

    /// After the subject of a question, the auxiliary before it says what comes.
    [[nodiscard]] std::optional<Tag> awaited() const {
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

    [[nodiscard]] Tag after_pronoun(const Term& pronoun) const {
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
            if (word.is_verb || word.form == Form::past || (word.form == Form::third && !word.is_noun))
                return Tag::verb;
            return word.known() || pronoun.word != "you" ? in_phrase() : Tag::verb;
        }
        if (word.is_adjective && !(word.form == Form::past && starts_object(at_ + 1))) return Tag::adjective;
        if (governor.lemma_in("make let help see hear watch") && word.is_verb) return Tag::verb;
        if (word.form != Form::base && word.form != Form::third) return word.is_noun ? Tag::noun : Tag::verb;
        return word.is_verb && !word.is_noun && !pronoun.is(Tag::object) ? Tag::verb : in_phrase();
    }

    [[nodiscard]] Tag after_noun(const Term& noun) const {
        const Term& term = terms_[at_];
        const Readings& word = readings(at_);
        if (const std::optional<Tag> tag = awaited()) return *tag;
        if (noun.is(Tag::number) && previous().is(Tag::number) && noun.word != "one") return in_phrase();
        const bool apart = &noun != &previous();
        if (word.form == Form::past || word.form == Form::participle) {
            if (has_verb_ && (word.is_adjective || (!word.is_verb && readings(at_ + 1).is_noun)) &&
                !starts_object(at_ + 1))
                return Tag::adjective;
            return has_verb_ && word.is_noun && !apart && !starts_object(at_ + 1) ? Tag::noun : Tag::verb;
        }
        if (word.form == Form::gerund) {
            const bool compound = (word.is_noun && !starts_object(at_ + 1)) || (!has_verb_ && next().is_auxiliary());
            return compound ? Tag::noun : word.is_adjective && !starts_object(at_ + 1) ? Tag::adjective : Tag::verb;
        }
        if (next().is_auxiliary() && !has_verb_) return noun_or_name();
        const bool witnessed = has_verb_ && verb_->lemma_in("see hear watch feel make let help");
        if (witnessed && word.is_verb && word.form == Form::base && (!word.is_noun || starts_object(at_ + 1)))
            return Tag::verb;
        const bool plural =
            noun.form == Form::third || terms_[anchor() - 1].word == "and" || noun.in("family team police");
        const bool agrees = term.in(unchanging_verbs) || (word.form == Form::third) != plural;
        if (!has_verb_ && agrees && !(word.is_noun && looks_finite(at_ + 1) && !apart)) {
            const bool verb =
                word.is_verb ? !word.is_noun || !next().is_break() || previous().is(Tag::adverb) ||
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

    [[nodiscard]] bool opened_by_determiner() const {
        std::size_t at = at_ - 1;
        while (at_ - at < reach && terms_[at].is(Tag::noun, Tag::adjective, Tag::genitive)) --at;
        return terms_[at].opens_phrase() || at + 2 == at_;
    }

    [[nodiscard]] Tag after_adjective(const Term& adjective) const {
        const Readings& word = readings(at_);
        const bool predicative = terms_[terms_.skip_adverbs_back(anchor() - 1)].is_verbal();
        if (word.form == Form::gerund && !word.is_noun && !word.is_adjective && predicative) return Tag::verb;
        if (&adjective != &previous() && looks_finite(at_)) return Tag::verb;
        return in_phrase();
    }

    /// At the start of a sentence, or after a comma or a conjunction.
    [[nodiscard]] Tag at_opening() const {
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
        if (word.form == Form::past || word.form == Form::participle) return Tag::verb;
        if (word.form == Form::gerund)
            return word.is_noun && !object_next && !next().is(Tag::preposition) && !readings(at_ + 1).is_noun
                       ? Tag::noun
                       : Tag::verb;
        if (previous().word == "please") return Tag::verb;
        if (!word.is_verb)
            return !word.known() && object_next && !terms_[at_].capital && word.form == Form::base &&
                           !clause_at(at_ + 1)
                       ? Tag::verb
                       : in_phrase();
        if (!word.is_noun) return Tag::verb;
        if (object_next) return Tag::verb;
        if (looks_finite(terms_.skip_adverbs(at_ + 1)) || word.form == Form::third || (joined && partner.is_nominal()))
            return Tag::noun;
        return next().is(Tag::subject) || next().in("to well") || terms_[at_].in("love need hope wish help")
                   ? Tag::verb
                   : Tag::noun;
    }

    Terms& terms_;
    const WordKnowledge& knowledge_;
    std::vector<Readings> readings_;
    Readings none_;
    std::size_t at_ = 0;
    bool has_verb_ = false;
    bool asking_ = false;
    const Term* verb_ = nullptr;     ///< The last one.
    const Term* waiting_ = nullptr;  ///< An auxiliary that stands before its subject.
};

}  // namespace

void tag_terms(Terms& terms, const WordKnowledge& knowledge) {
    Tagger(terms, knowledge).run();
}

}  // namespace kibun::english
