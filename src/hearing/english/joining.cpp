#include "hearing/english/joining.h"

#include <utility>

#include "hearing/english/acts.h"

namespace kibun::english {
namespace {

/// "I don't think | I passed" is one statement: not passed, as a guess.
void report(const Terms& terms, const Statement& matrix, Statement& statement) {
    const Term& verb = terms[matrix.predicate];
    Frame& frame = statement.frame;
    const bool doubting = verb.lemma_in("think believe suppose guess feel expect imagine seem look sound sure certain");
    // "I can't believe it" and "I never thought it" are said of what is so.
    const bool amazed =
        (verb.lemma == "believe" && matrix.clause.chain.able) ||
        (verb.lemma_in("think expect imagine") && matrix.frame.negated && matrix.frame.tense == Tense::past);
    if (verb.lemma == "doubt" ? !matrix.frame.negated : doubting && !amazed && matrix.frame.negated)
        frame.negated = !frame.negated;
    if (verb.lemma_in("hope wish pray")) {
        frame.mode = Mode::wish;
        statement.wished_otherwise = verb.lemma == "wish";
        if (statement.wished_otherwise && !terms[statement.clause.chain.first].in("had")) frame.tense = Tense::present;
        if (statement.wished_otherwise && statement.predicate == statement.clause.chain.first)
            frame.tense = Tense::present;
    } else if (frame.mode == Mode::fact || frame.mode == Mode::guess) {
        if (verb.lemma_in("hear say tell claim mention") &&
            (verb.lemma == "hear" || matrix.clause.chain.passive || !matrix.subject ||
             !terms[matrix.subject->head].in("i we")))
            frame.mode = Mode::hearsay;
        if ((doubting && !amazed) || verb.lemma_in("bet reckon figure suspect assume doubt")) frame.mode = Mode::guess;
    }
    if (matrix.frame.act != Act::statement && !amazed && verb.word != "guess") {
        frame.act = matrix.frame.act;
        frame.asking = matrix.frame.asking;
    }
    if (frame.day.empty()) frame.day = matrix.frame.day;
    statement.clause.span.begin = matrix.clause.span.begin;
    statement.clause.link = matrix.clause.link;
}

/// ", isn't it?" and ", right?" make a question of the clause before.
bool is_tag_question(const Terms& terms, const Statement& before, const Statement& statement) {
    const Clause& clause = statement.clause;
    const std::size_t last = clause.span.end - 1;
    if (clause.link != Link::addition || before.clause.chain.empty() || terms[last].word != "?" || clause.wh != nowhere)
        return false;
    return clause.inverted ? clause.chain.inner_subject.end >= last - (terms[last - 1].is(Tag::negator) ? 1 : 0)
                           : terms[last - 1].word == "right" && clause.chain.empty();
}

/// What a dependent clause tells about the one that it hangs on.
void lend(const Terms& terms, const Statement& statement, Statement& before) {
    const Clause& clause = statement.clause;
    if (clause.link == Link::embedded && before.frame.act == Act::question && clause.wh != nowhere &&
        before.frame.asking == Asking::whether)
        before.frame.asking = asking_at(terms, clause.wh);
    if (clause.link != Link::nonfinite && clause.link != Link::embedded) return;
    if (before.frame.day.empty()) before.frame.day = statement.frame.day;
    if (before.frame.tense == Tense::present && before.frame.predicate == "have" &&
        statement.frame.tense == Tense::future)
        before.frame.tense = Tense::future;
    if (before.focus) return;
    before.focus = statement.focus;
    // In "I love playing chess" the deed is the object.
    if (clause.link == Link::nonfinite && clause.chain.first == before.predicate + 1 &&
        terms[clause.chain.first].form == Form::gerund) {
        const std::size_t end = statement.object ? statement.object->span.end : statement.predicate + 1;
        before.focus = {{clause.chain.first, end},
                        statement.object ? statement.object->head : statement.predicate,
                        Phrase::Role::object};
        before.phrases.push_back(*before.focus);
    }
}

}  // namespace

bool join(const Terms& terms, Statement& before, Statement& statement) {
    if (statement.clause.link == Link::complement && before.predicate != nowhere) {
        report(terms, before, statement);
        before = std::move(statement);
        return true;
    }
    if (is_tag_question(terms, before, statement)) {
        before.clause.span.end = statement.clause.span.end;
        before.frame.act = Act::question;
        before.frame.asking = Asking::whether;
        return true;
    }
    lend(terms, statement, before);
    return false;
}

}  // namespace kibun::english
