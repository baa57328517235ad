// Word order gives the roles: a phrase before the verbs is the subject, one after them the object, and one after a
// preposition whatever that says. A clause without a subject has that of the clause before, or else the speaker.
#include "hearing/english/statement.h"

#include <algorithm>
#include <utility>

#include "hearing/english/acts.h"
#include "hearing/english/joining.h"

namespace kibun::english {
namespace {

using Role = Phrase::Role;

constexpr std::string_view time_nouns =
    "second minute hour day week month year time while moment night morning afternoon evening weekend noon midnight "
    "o'clock am pm ages";

class StatementReader {
public:
    StatementReader(const Terms& terms, const std::vector<DayWords>& days, const WordKnowledge& knowledge)
        : terms_(terms), days_(days), knowledge_(knowledge) {}

    std::vector<Statement> read(const std::vector<Clause>& clauses) {
        for (const Clause& clause : clauses) {
            Statement statement{clause};
            const Statement* before = clause.link == Link::sentence || read_.empty() ? nullptr : &read_.back();
            find_predicate(statement);
            find_phrases(statement);
            read_act(terms_, statement, before);
            share_subject(statement, before);
            read_frame(statement, before);
            add(std::move(statement));
        }
        return std::move(read_);
    }

private:
    [[nodiscard]] const Term& head_of(const NounPhrase& phrase) const { return terms_[phrase.head]; }
    [[nodiscard]] bool is_noun_phrase(const std::optional<NounPhrase>& phrase) const {
        return phrase && head_of(*phrase).is_nominal() && head_of(*phrase).word != "one";
    }

    void find_predicate(Statement& statement) const {
        const Clause& clause = statement.clause;
        statement.predicate = clause.chain.predicate;
        if (clause.formula) return;
        for (std::size_t at = clause.span.begin; statement.predicate == nowhere && at < clause.span.end;) {
            const std::size_t end = phrase_end(terms_, at);
            if (end == at && terms_[at].is(Tag::adjective)) statement.predicate = at;
            at = std::max(end, at + 1);
        }
        if (statement.predicate == nowhere) return;
        const Term& predicate = terms_[statement.predicate];
        const std::size_t next = statement.predicate + 1;
        const auto is_listed = [&](std::size_t at) {
            const std::string rest = ' ' + terms_[at].word;
            return knowledge_.events.has_predicate(predicate.lemma + rest) ||
                   knowledge_.events.has_predicate(predicate.word + rest);
        };
        for (const std::size_t at : {next, phrase_end(terms_, next)}) {
            if (at >= clause.span.end || statement.particle != nowhere) break;
            const bool bare = phrase_end(terms_, at + 1) == at + 1;
            if (terms_[at].is(Tag::particle) ? is_listed(at) || (predicate.is(Tag::verb) && at == next &&
                                                                 (bare || terms_[at].in("up out off away back")))
                                             : terms_[at].is(Tag::preposition) && terms_[at].in("in on") &&
                                                   predicate.is(Tag::verb) && bare && is_listed(at))
                statement.particle = at;
        }
    }

    [[nodiscard]] Role role_of(const NounPhrase& phrase, const Statement& statement) const {
        const VerbChain& chain = statement.clause.chain;
        const Term& head = head_of(phrase);
        const bool of_time =
            head.lemma_in(time_nouns) || (head.is(Tag::number) && terms_[phrase.preposition].word == "at");
        if (phrase.preposition != nowhere) {
            const Term& preposition = terms_[phrase.preposition];
            if (of_time && !preposition.in("about of")) return Role::time;
            if (knowledge_.is_animate(head) || head.is_pronoun())
                return preposition.word == "with" ? Role::companion : Role::other;
            return preposition.in("in at to from into near inside") ? Role::place : Role::other;
        }
        if (phrase.span.begin == chain.inner_subject.begin && !chain.inner_subject.empty()) return Role::subject;
        const Term& first = terms_[phrase.span.begin];
        if (of_time && (first.is(Tag::number) || first.in("all every each a_few some several many")) &&
            !terms_[statement.predicate].is(Tag::be))
            return Role::time;
        if (chain.empty())
            return statement.predicate != nowhere && phrase.span.begin < statement.predicate ? Role::subject
                                                                                             : Role::object;
        if (phrase.span.begin > chain.first) return Role::object;
        return statement.clause.inverted || chain.caused ? Role::object : Role::subject;
    }

    void find_phrases(Statement& statement) const {
        const Clause& clause = statement.clause;
        for (std::size_t at = clause.formula ? clause.formula->span.end : clause.span.begin; at < clause.span.end;) {
            const std::size_t end = std::min(phrase_end(terms_, at), clause.span.end);
            if (end == at || (terms_[at].in("kind type sort") && terms_[at + 1].word == "of")) {
                at += end == at ? 1 : 2;
                continue;
            }
            NounPhrase phrase{{at, end}, end - 1};
            // In "my dog Max" the dog is the head.
            while (phrase.head > at && head_of(phrase).is(Tag::name, Tag::number) &&
                   terms_[phrase.head - 1].is(Tag::noun))
                --phrase.head;
            const Term& before = terms_[at - 1];
            if (before.is(Tag::preposition) && !terms_[at - 2].in("kind type sort") && at > clause.span.begin)
                phrase.preposition = at - 1;
            if (before.in("and or") && !statement.phrases.empty() && statement.phrases.back().span.end + 1 == at)
                phrase.preposition = statement.phrases.back().preposition;
            phrase.role = role_of(phrase, statement);
            if (head_of(phrase).in("he she him her")) phrase.antecedent = last_animate_;
            if (head_of(phrase).in("it they them")) phrase.antecedent = last_thing_;
            take(statement, phrase);
            at = end;
        }
        if (statement.subject && head_of(*statement.subject).word == "there" && statement.object) {
            statement.subject = std::exchange(statement.object, std::nullopt);
            for (NounPhrase& phrase : statement.phrases)
                phrase.role = phrase.role == Role::object    ? Role::subject
                              : phrase.role == Role::subject ? Role::other
                                                             : phrase.role;
        }
    }

    void take(Statement& statement, const NounPhrase& phrase) const {
        statement.phrases.push_back(phrase);
        if (phrase.role == Role::subject &&
            (!statement.subject || head_of(phrase).is_pronoun() ||
             (terms_[phrase.span.begin - 1].is(Tag::comma) && phrase.span.end - phrase.span.begin > 1)))
            statement.subject = phrase;
        // Of "gave me flowers", the second is the object.
        if (phrase.role == Role::object &&
            (!statement.object || (statement.object->span.end == phrase.span.begin &&
                                   !head_of(phrase).lemma_in(time_nouns) && !head_of(phrase).is_pronoun())))
            statement.object = phrase;
    }

    static void share_subject(Statement& statement, const Statement* before) {
        const Clause& clause = statement.clause;
        if (statement.subject || clause.formula) return;
        if (!clause.borrowed_subject.empty()) {
            statement.subject = {clause.borrowed_subject, clause.borrowed_subject.end - 1, Role::subject};
        } else if (before != nullptr && !clause.chain.empty() && statement.frame.act == Act::statement) {
            statement.subject = before->subject;
        }
    }

    [[nodiscard]] std::optional<Who> owner_of(Span span) const {
        const Term& first = terms_[span.begin];
        if (first.in("i we me us my our mine")) return Who::user;
        if (first.in("you your yours y'all")) return Who::ghost;
        return std::nullopt;
    }

    [[nodiscard]] Who who_of(const Statement& statement) const {
        const Act act = statement.frame.act;
        if (act == Act::request) return Who::ghost;
        const auto has = [&](std::string_view words, bool any_role) {
            return std::any_of(statement.phrases.begin(), statement.phrases.end(), [&](const NounPhrase& phrase) {
                return terms_[phrase.span.begin].in(words) && (any_role || phrase.role != Role::companion);
            });
        };
        if (!statement.subject)
            return act == Act::question && (has("you your", true) || statement.clause.wh == nowhere) ? Who::ghost
                   : act == Act::question && !has("me my", true)                                     ? Who::other
                                                                                                     : Who::user;
        const NounPhrase& subject = *statement.subject;
        const Span named = subject.antecedent.empty() ? subject.span : subject.antecedent;
        bool animate = head_of(subject).is(Tag::name) || knowledge_.is_animate(head_of(subject));
        for (std::size_t at = named.begin; at < named.end; ++at)
            animate = animate ||
                      (knowledge_.is_animate(terms_[at]) && (at + 1 == named.end || terms_[at + 1].is(Tag::genitive)));
        if (const std::optional<Who> owner = owner_of(named); owner && !animate) return *owner;
        // What is done to the speaker is about the speaker.
        if (has("me us", false)) return Who::user;
        if (animate) return Who::other;
        if (has("you your", true) && act == Act::question) return Who::ghost;
        if (terms_[named.begin].in("his her their")) return Who::other;
        return act == Act::question && !has("my our", true) ? Who::other : Who::user;
    }

    void find_focus(Statement& statement) const {
        const auto first_with = [&](auto fits) -> std::optional<NounPhrase> {
            for (const NounPhrase& phrase : statement.phrases) {
                if (is_noun_phrase(phrase) && fits(phrase)) return phrase;
            }
            return std::nullopt;
        };
        const bool timely =
            statement.object && head_of(*statement.object).lemma_in(time_nouns) && is_noun_phrase(statement.subject);
        std::optional<NounPhrase>& focus = statement.focus;
        if (is_noun_phrase(statement.object) && !timely) focus = statement.object;
        const auto is_person = [&](const NounPhrase& phrase) {
            return knowledge_.is_animate(head_of(phrase)) && knowledge_.genre_of(head_of(phrase)) != "animal";
        };
        if (!focus && is_noun_phrase(statement.subject) && is_person(*statement.subject))
            focus = first_with([&](const NounPhrase& phrase) {
                return phrase.preposition == statement.predicate + 1 && phrase.role != Role::time && !is_person(phrase);
            });
        if (!focus && is_noun_phrase(statement.subject)) focus = statement.subject;
        if (!focus)
            focus = first_with([&](const NounPhrase& phrase) {
                return phrase.role != Role::time || head_of(phrase).word == "weekend";
            });
        // The "it" of the weather, or of "it is nice to rest", stands for nothing earlier.
        if (terms_[statement.predicate].lemma_in("rain snow pour hot cold sunny") ||
            terms_[statement.predicate + 1].is(Tag::to))
            return;
        for (const std::optional<NounPhrase>& pronoun : {statement.subject, statement.object}) {
            if (!focus && pronoun && !pronoun->antecedent.empty())
                focus = {pronoun->antecedent, pronoun->antecedent.end - 1, pronoun->role};
        }
    }

    void read_day(Statement& statement, const Statement* before) {
        Frame& frame = statement.frame;
        const Clause& clause = statement.clause;
        std::optional<DayWords> day;
        for (; day_ < days_.size() && days_[day_].span.begin < clause.span.end; ++day_) {
            if (!day || days_[day_].tense == Tense::future) day = days_[day_];
        }
        if (!day) {
            const bool same_time = before != nullptr &&
                                   (before->frame.tense == frame.tense || before->clause.chain.empty()) &&
                                   !before->clause.formula && clause.link != Link::contrast;
            if (same_time) frame.day = before->frame.day;
            bool soon = false;
            for (std::size_t at = clause.span.begin; at < clause.span.end; ++at)
                soon = soon || terms_[at].in("soon later someday");
            if (soon && frame.tense == Tense::present && !clause.formula && frame.mode != Mode::wish)
                frame.tense = Tense::future;
            return;
        }
        frame.day = terms_.words(day->span);
        if (frame.tense != Tense::present || clause.formula) return;
        // A feeling about a day ahead is felt now.
        const bool feeling =
            terms_[statement.predicate].is(Tag::adjective) && terms_[day->span.begin - 1].is(Tag::preposition);
        const bool habit = terms_[statement.predicate].lemma_in("like love hate") ||
                           (!day->tense && terms_[statement.predicate].is(Tag::adjective) && frame.day == "tonight");
        const bool awaited =
            terms_[statement.predicate].lemma == "wait" || terms_[statement.particle].word == "forward";
        if (!feeling && !habit && !awaited) frame.tense = day->tense.value_or(Tense::future);
    }

    void read_frame(Statement& statement, const Statement* before) {
        Frame& frame = statement.frame;
        const Clause& clause = statement.clause;
        frame.tense = frame.act == Act::request ? Tense::present : clause.chain.tense;
        frame.mode = clause.link == Link::condition ? Mode::guess : clause.chain.mode;
        if (clause.is_nonfinite(terms_) && before != nullptr) {
            frame.tense = before->frame.tense;
            frame.mode = before->frame.mode;
        }
        for (std::size_t at = clause.span.begin; at < clause.span.end && frame.mode == Mode::fact; ++at) {
            if (terms_[at].in("maybe perhaps probably possibly")) frame.mode = Mode::guess;
            if (terms_[at].in("apparently supposedly reportedly")) frame.mode = Mode::hearsay;
            if (terms_[at].word == "hopefully") frame.mode = Mode::wish;
        }
        frame.negated = clause.chain.negated;
        for (const std::optional<NounPhrase>& phrase : {statement.subject, statement.object}) {
            if (phrase && terms_[phrase->span.begin].in("no nobody nothing no_one none none_of neither"))
                frame.negated = true;
        }
        if (clause.chain.empty() && !clause.formula) {
            for (std::size_t at = clause.span.begin; at < clause.span.end; ++at)
                frame.negated = frame.negated || terms_[at].is(Tag::negator);
        } else if (terms_[clause.chain.first - 1].word == "without") {
            frame.negated = true;
        }
        if (statement.predicate != nowhere) frame.predicate = terms_[statement.predicate].lemma;
        if (statement.particle != nowhere) frame.predicate += ' ' + terms_[statement.particle].word;
        if (frame.predicate == "come up" && frame.tense == Tense::present) frame.tense = Tense::future;
        // What "won't start" refuses now.
        const bool refuses = frame.negated && terms_[clause.chain.first].word == "will" && statement.subject &&
                             !head_of(*statement.subject).in("i we you") && terms_[statement.predicate].is(Tag::verb) &&
                             !clause.inverted;
        if (refuses) frame.tense = Tense::present;
        frame.who = who_of(statement);
        read_day(statement, before);
        find_focus(statement);
    }

    void add(Statement statement) {
        for (const std::optional<NounPhrase>& phrase : {statement.focus, statement.subject}) {
            if (!is_noun_phrase(phrase)) continue;
            if (knowledge_.is_animate(head_of(*phrase)) || head_of(*phrase).is(Tag::name)) last_animate_ = phrase->span;
        }
        if (is_noun_phrase(statement.focus) && !head_of(*statement.focus).is(Tag::number) &&
            !head_of(*statement.focus).lemma_in(time_nouns))
            last_thing_ = statement.focus->span;
        if (read_.empty() || !join(terms_, read_.back(), statement)) read_.push_back(std::move(statement));
    }

    const Terms& terms_;
    const std::vector<DayWords>& days_;
    const WordKnowledge& knowledge_;
    std::vector<Statement> read_;
    std::size_t day_ = 0;
    Span last_animate_;
    Span last_thing_;
};

}  // namespace

std::vector<Statement> read_statements(const Terms& terms, const std::vector<Clause>& clauses,
                                       const std::vector<DayWords>& days, const WordKnowledge& knowledge) {
    return StatementReader(terms, days, knowledge).read(clauses);
}

}  // namespace kibun::english
