// The first of these that the message has:
//
// 1. Grief, illness or danger, unless a later clause says that it is over.
// 2. A question or a request, unless it only leads up to news ("Guess what?").
// 3. Thanks or an apology, with whatever its own sentence adds.
// 4. News. The clauses vote on its sign: a feeling counts most, and "but" outvotes what came before. Of the clauses
//    with that sign, the one that says what happened wins over one that says how it felt.
// 5. The last main clause that says something, so that a greeting or a yes yields to what follows it.
#include "hearing/english/point.h"

#include <cstdlib>

namespace kibun::english {
namespace {

using Statements = std::vector<Statement>;

constexpr std::string_view good_endings = "recovery healthy relieved no_problem found_item";
constexpr std::string_view never_over = "bereavement pet_loss miscarriage memorial self_harm abuse sexual_harm";
constexpr std::string_view mere_feelings = "sad suffering despair scared cried";

/// The statement with the highest score above 0, the later of equals. `nowhere` if there is none.
template <typename Score>
std::size_t best(const Statements& statements, Score score) {
    std::size_t found = nowhere;
    int highest = 1;
    for (std::size_t index = 0; index < statements.size(); ++index) {
        const int points = score(statements[index], index);
        if (points < highest) continue;
        highest = points;
        found = index;
    }
    return found;
}

std::size_t gravest(const Statements& statements) {
    const std::size_t ending = best(statements, [](const Statement& statement, std::size_t) {
        const Frame& frame = statement.frame;
        return frame.news > 0 && frame.mode != Mode::guess && frame.tense != Tense::future &&
                       listed(good_endings, frame.event)
                   ? 1
                   : 0;
    });
    return best(statements, [&](const Statement& statement, std::size_t index) {
        const Frame& frame = statement.frame;
        if (frame.news != -2) return 0;
        const bool lasting = listed(never_over, frame.event);
        if (ending != nowhere && index < ending && frame.tense == Tense::past && !lasting) return 0;
        return 1 + (frame.event == "self_harm" ? 16 : 0) + (lasting ? 8 : 0) +
               (listed(mere_feelings, frame.event) ? 0 : 4) + (statement.focus ? 2 : 0) +
               (statement.clause.is_main() ? 1 : 0);
    });
}

int sign_of_news(const Statements& statements) {
    int votes = 0;
    int last = 0;
    for (const Statement& statement : statements) {
        const int news = statement.frame.news;
        if (statement.clause.link == Link::contrast) votes /= 4;
        if (news == 0 || statement.clause.formula || statement.clause.link == Link::concession) continue;
        int weight = statement.ground == Ground::feeling ? 12
                     : statement.ground == Ground::hint  ? 3
                                                         : 4 + 2 * std::abs(news);
        if (!statement.clause.is_main()) weight = weight * 2 / 3;
        // What goes wrong is more often the point than the pleasant scene in which it does.
        if (news < 0) weight += 2;
        last = news > 0 ? 1 : -1;
        votes = votes * 7 / 8 + last * weight;
    }
    return votes == 0 ? last : votes > 0 ? 1 : -1;
}

std::size_t main_news(const Statements& statements) {
    const int sign = sign_of_news(statements);
    return best(statements, [&](const Statement& statement, std::size_t) {
        if (statement.frame.news * sign <= 0 || statement.clause.formula) return 0;
        const Link link = statement.clause.link;
        const int standing = statement.clause.is_main() ? 4 : link == Link::circumstance ? 3 : 0;
        const int ground = statement.ground == Ground::happening ? 4 : statement.ground == Ground::hint ? 0 : 2;
        return standing + ground + std::abs(statement.frame.news) + (statement.focus ? 1 : 0);
    });
}

std::size_t last_content(const Statements& statements) {
    return best(statements, [](const Statement& statement, std::size_t) {
        if (statement.clause.formula) return 3;
        if (statement.predicate == nowhere && !statement.focus) return statement.frame.event.empty() ? 1 : 2;
        // "That's it" adds nothing to a yes.
        if (statement.frame.predicate == "be" && !statement.focus) return 2;
        return 4 + (statement.clause.is_main() ? 4 : 0) + (statement.predicate != nowhere ? 2 : 0) +
               (statement.focus ? 1 : 0);
    });
}

}  // namespace

std::size_t find_point(const Terms& terms, const Statements& statements) {
    if (const std::size_t grave = gravest(statements); grave != nowhere) return grave;
    const std::size_t news = main_news(statements);
    const std::size_t asked = best(statements, [&](const Statement& statement, std::size_t index) {
        const Frame& frame = statement.frame;
        if (frame.act != Act::question && frame.act != Act::request) return 0;
        const bool opener = frame.event == "call" || frame.event == "hello" || frame.event == "surprise";
        if (opener && statements.size() > 1 &&
            (news != nowhere || (frame.event == "call" && index + 1 < statements.size())))
            return news != nowhere && index > news && frame.event == "hello" ? 1 : 0;
        // "Have you ever been to Rome? I just got back" asks only to tell.
        const bool told = news != nowhere && news > index &&
                          (statements[news].ground == Ground::happening || frame.tense == Tense::past);
        if (told && frame.asking == Asking::whether) return 0;
        return statement.predicate != nowhere ? 2 : 1;
    });
    if (asked != nowhere) return asked;
    const std::size_t content = last_content(statements);
    const std::size_t courtesy = best(statements, [&](const Statement& statement, std::size_t index) {
        const bool polite = statement.frame.act == Act::thanks || statement.frame.act == Act::apology;
        const bool closed = terms[statement.clause.span.end - 1].is(Tag::stop);
        return polite && (content <= index || !closed) ? 1 : 0;
    });
    if (courtesy != nowhere && (news == nowhere || news > courtesy || statements[news].frame.news > 0)) return courtesy;
    if (news != nowhere && (statements[news].predicate != nowhere || statements[news].focus || statements.size() == 1))
        return news;
    return content;
}

}  // namespace kibun::english
