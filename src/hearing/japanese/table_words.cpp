#include "hearing/japanese/table_words.h"

#include <algorithm>

namespace kibun::japanese {
namespace {

constexpr Id longest_phrase = 5;

struct Candidate {
    Id word = no_id;
    Id end = 0;  ///< In tokens.
};

/// For each token that is denied, the token that denies it.
std::vector<Id> denials_in(const Morphemes& tokens, const std::vector<Clause>& clauses) {
    std::vector<Id> denied_by(tokens.size(), no_id);
    for (const Clause& clause : clauses) {
        const Predicate& predicate = clause.predicate;
        if (!predicate.negated) continue;
        const auto negation = std::find_if(predicate.derivations.begin(), predicate.derivations.end(),
                                           [](const Derivation& each) { return each.lemma == "ない"; });
        const Id by = negation == predicate.derivations.end() ? predicate.head : negation->token;
        for (Id index = clause.complement ? clause.complement->compound : predicate.head; index < by; ++index)
            denied_by[index] = by;
        // 元気がない
        if (!clause.phrases.empty() && among(tokens[predicate.head].lemma, "ない ある"))
            denied_by[clause.phrases.back().head] = by;
    }
    return denied_by;
}

bool can_be(const Morpheme& token, Id word, const WordTable& words) {
    if (token.is_particle() || token.is(Class::auxiliary, Class::copula, Class::counter, Class::formal_noun))
        return false;
    const bool is_noun = words.parts_of_speech.folded(words.kind_of(word).pos).ends_with("名詞");
    return !(is_noun && token.is(Class::verb, Class::adjective, Class::prefix) && token.text == token.reading);
}

void offer_lemmas(const Morphemes& tokens, Id last, std::string_view folded, const WordTable& words,
                  std::vector<Candidate>& best) {
    const Morpheme& token = tokens[last];
    if (token.is_particle() || token.is_mark() || token.is(Class::copula)) return;
    // The lemma is surer than the spelling, which 雨 and 飴 may share.
    const Id own = token.is(Class::auxiliary) ? no_id : words.find(token.lemma);
    if (own != no_id && best[last].end <= last) best[last] = {own, last + 1};
    if (token.form == Form::none) return;
    for (Id first = last; first + longest_phrase > last && !tokens[first].is_mark(); --first) {
        if (best[first].end > last) continue;
        const Id word =
            words.find(std::string(folded.substr(tokens[first].begin, token.begin - tokens[first].begin)) + token.base);
        if (word != no_id && (first < last || can_be(token, word, words))) best[first] = {word, last + 1};
    }
}

}  // namespace

std::vector<FoundWord> table_words_in(const Morphemes& tokens, const std::vector<Clause>& clauses,
                                      std::string_view folded, const WordTable& words) {
    std::vector<Candidate> best(tokens.size());
    Id first = 0;
    for (const WordTable::Occurrence& found : words.occurrences(folded)) {
        while (first < tokens.size() && tokens[first].begin < found.begin) ++first;
        if (first == tokens.size() || tokens[first].begin != found.begin || !found.ending.empty()) continue;
        Id last = first;
        while (tokens[last].end < found.end) ++last;
        if (tokens[last].end == found.end && (last > first || can_be(tokens[first], found.word, words)))
            best[first] = {found.word, last + 1};
    }
    for (Id last = 0; last < tokens.size(); ++last) offer_lemmas(tokens, last, folded, words, best);

    const std::vector<Id> denied_by = denials_in(tokens, clauses);
    std::vector<FoundWord> found;
    for (Id index = 0; index < tokens.size(); index = std::max(index + 1, best[index].end)) {
        const auto [word, end] = best[index];
        if (word == no_id) continue;
        const bool negated = words.hears_negation() && denied_by[end - 1] != no_id && denied_by[end - 1] >= end;
        found.push_back({word, tokens[index].begin, tokens[end - 1].end, negated});
    }
    return found;
}

}  // namespace kibun::japanese
