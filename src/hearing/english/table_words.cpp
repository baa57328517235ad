// The table's own search finds spellings of several words, and its blockers. What it finds counts where it begins and
// ends with a term. A term that it leaves out counts by its lemma, which adds irregular forms and casual spellings.
#include "hearing/english/table_words.h"

namespace kibun::english {
namespace {

/// For each term, whether a negation reaches it.
std::vector<bool> denied_terms(const Terms& terms, const std::vector<Statement>& statements) {
    std::vector<bool> denied(terms.size());
    for (const Statement& statement : statements) {
        const std::size_t predicate = statement.predicate;
        std::size_t until = 0;
        for (std::size_t at = statement.clause.span.begin; at < statement.clause.span.end; ++at) {
            const Term& term = terms[at];
            if (at == predicate)
                until = !statement.frame.negated                                ? 0
                        : statement.object && statement.object->span.begin > at ? statement.object->span.end
                                                                                : at + 1;
            if (term.is(Tag::negator) && (predicate == nowhere || at > predicate)) until = terms.skip_adverbs(at) + 1;
            if (term.in("no without") && !term.is(Tag::interjection))
                until = phrase_end(terms, term.word == "no" ? at : at + 1);
            denied[at] = at < until;
        }
    }
    return denied;
}

}  // namespace

std::vector<FoundWord> find_table_words(std::string_view folded, const Terms& terms,
                                        const std::vector<Statement>& statements, const WordTable& table) {
    const std::vector<FoundWord> spelt = table.find_in(folded);
    const std::vector<bool> denied = denied_terms(terms, statements);
    std::vector<FoundWord> found;
    auto next = spelt.begin();
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const Term& term = terms[at];
        if (term.begin == term.end || (!found.empty() && term.begin < found.back().end)) continue;
        while (next != spelt.end() && next->begin < term.begin) ++next;
        const bool negated = denied[at] && table.hears_negation();
        const bool starts = next != spelt.end() && next->begin < term.end;
        // The search takes any "like" for the verb, and the "won" of "won't" for a win.
        const bool own = term.entry != no_id || term.word == "like" || term.is_auxiliary();
        if (starts && (next->end > term.end || !own)) {
            found.push_back({next->word, next->begin, next->end, negated});
        } else if (term.entry != no_id) {
            found.push_back({term.entry, term.begin, term.end, negated});

        } else if (const Id word = term.is(Tag::interjection, Tag::emoji) ? table.find(term.word) : no_id;
                   word != no_id) {
            found.push_back({word, term.begin, term.end, false});
        }
    }
    return found;
}

}  // namespace kibun::english
