#include "hearing/english/acts.h"

#include "hearing/english/closed_words.h"

namespace kibun::english {
namespace {

/// Without a subject these tell of the speaker, as in "love it" and "need coffee".
constexpr std::string_view speaker_verbs =
    "love like hate want need miss feel hope wish think know understand care mind doubt bet agree swear have sound "
    "look seem suppose";
/// "Can you" before one of these asks for a deed, not about an ability.
constexpr std::string_view favours =
    "help tell give show say explain teach recommend suggest remind stop repeat call wake keep stay cheer be make "
    "bring get pass lend take forget check wait leave find open close turn pick";

bool has_word(const Terms& terms, Span span, std::string_view list) {
    for (std::size_t at = span.begin; at < span.end; ++at) {
        if (terms[at].in(list)) return true;
    }
    return false;
}

bool is_polite_request(const Terms& terms, const Statement& statement) {
    const Clause& clause = statement.clause;
    const Term& first = terms[clause.chain.first];
    const Term& predicate = terms[statement.predicate];
    if (!statement.subject) return false;
    const Term& subject = terms[statement.subject->head];
    if (clause.wh != nowhere)
        return terms[clause.wh].word == "why" && first.word == "do" && clause.chain.negated && subject.word == "you" &&
               !predicate.lemma_in(speaker_verbs);
    if (!first.is(Tag::modal)) return false;
    if (has_word(terms, clause.span, "please")) return true;
    if (subject.in("i we"))
        return first.in("can could may shall") &&
               predicate.lemma_in("have get ask borrow talk tell see try use play speak");
    if (subject.word != "you" || clause.chain.mode == Mode::wish || has_word(terms, clause.span, "ever rather"))
        return false;
    const bool for_me = has_word(terms, {statement.predicate, clause.span.end}, "me us") &&
                        !predicate.lemma_in("see hear understand remember miss love");
    return for_me || (predicate.lemma_in(favours) && predicate.word != "be") || predicate.word == "mind" ||
           (first.word == "could" && predicate.is(Tag::verb));
}

bool is_imperative(const Terms& terms, const Statement& statement, const Statement* before) {
    const Clause& clause = statement.clause;
    if (clause.chain.empty()) return has_word(terms, clause.span, "please");
    const Term& first = terms[clause.chain.first];
    if (first.word == "let" && clause.is_main() && !statement.phrases.empty() &&
        statement.phrases.front().span.begin > clause.chain.first)
        return true;
    if (statement.subject) {
        const bool wants_you = statement.object && terms[statement.object->head].word == "you" &&
                               terms[statement.object->span.end].is(Tag::to);
        return (wants_you && terms[statement.predicate].lemma_in("want need like")) ||
               (clause.is_main() && has_word(terms, clause.span, "please"));
    }
    if (!clause.is_main() || clause.wh != nowhere || first.form != Form::base || first.is(Tag::modal) ||
        terms[clause.chain.first - 1].is(Tag::to))
        return false;
    if (has_word(terms, clause.span, "please")) return true;
    if (before != nullptr && before->frame.act == Act::statement && !before->clause.chain.empty() &&
        terms[clause.span.begin].is(Tag::coordinator))
        return false;
    const Term& verb = terms[first.is(Tag::do_) && clause.chain.negated ? terms.skip_adverbs(clause.chain.first + 1)
                                                                        : clause.chain.first];
    const Term& after = terms[statement.predicate + 1];
    if ((verb.in("look") && after.in("at !")) || (verb.word == "wish" && after.word == "me") ||
        (verb.word == "have" && after.in("a some fun")))
        return true;
    if (verb.in(unchanging_verbs) && (after.in("my myself") || terms[clause.chain.first - 1].in("just finally")))
        return false;
    return !verb.lemma_in(speaker_verbs);
}

bool is_question(const Terms& terms, const Statement& statement, const Statement* before) {
    const Clause& clause = statement.clause;
    if (!clause.is_main() &&
        !(clause.link == Link::condition && before == nullptr && terms[clause.span.end - 1].word == "?"))
        return false;
    if (clause.inverted) return true;
    if (clause.wh == nowhere)
        return clause.question_mark &&
               (terms[clause.span.end - 1].word == "?" ||
                (!terms[clause.span.end - 1].is_break() && !terms[clause.span.end].is(Tag::coordinator)));
    if (clause.question_mark) return true;
    // "What a day" and "how nice" exclaim, and "what I need is sleep" tells.
    const Term& next = terms[clause.wh + 1];
    if (clause.chain.empty())
        return !next.in("a an") && !(next.is(Tag::adjective, Tag::degree) && !next.in("old long far"));
    return !statement.subject || statement.subject->span.begin > clause.chain.first ||
           terms[clause.wh].word == "how come" ||
           (statement.subject->span.begin == clause.wh + 1 && !next.is_pronoun() && !next.opens_phrase());
}

}  // namespace

Asking asking_at(const Terms& terms, std::size_t wh) {
    const Term& word = terms[wh];
    const Term& next = terms[wh + 1];
    if (word.word == "how") return next.in("many much long old far often tall") ? Asking::how_many : Asking::how;
    if (word.word == "what") return next.in("time day") ? Asking::when : Asking::what;
    if (word.in("who whom whose")) return Asking::who;
    if (word.in("why how_come")) return Asking::why;
    return word.word == "when" ? Asking::when : word.word == "where" ? Asking::where : Asking::which;
}

void read_act(const Terms& terms, Statement& statement, const Statement* before) {
    const Clause& clause = statement.clause;
    Frame& frame = statement.frame;
    if (clause.formula) {
        frame.act = clause.formula->act;
    } else if (clause.inverted
                   ? is_polite_request(terms, statement)
                   : is_imperative(terms, statement, before) && !(clause.question_mark && !statement.subject &&
                                                                  !has_word(terms, clause.span, "please me what"))) {
        frame.act = Act::request;
    } else if (is_question(terms, statement, before)) {
        frame.act = Act::question;
        frame.asking = clause.wh == nowhere ? Asking::whether : asking_at(terms, clause.wh);
        const bool choice =
            has_word(terms, {clause.span.begin + 1, clause.span.end}, "or") || terms[clause.span.end].word == "or";
        if (choice &&
            (frame.asking == Asking::whether || frame.asking == Asking::which || frame.asking == Asking::what))
            frame.asking = Asking::either;
    }
}

}  // namespace kibun::english
