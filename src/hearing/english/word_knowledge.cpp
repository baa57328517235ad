// English endings are ambiguous: "hoped" may come from hop or hope, and "movies" from movy or movie. Each ending gives
// its candidates, the likeliest by spelling first, and the first that a table knows is the lemma.
#include "hearing/english/word_knowledge.h"

#include <algorithm>
#include <vector>

namespace kibun::english {
namespace {

using Candidates = std::vector<std::string>;

bool is_vowel(char letter) {
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool ends_with_any(std::string_view word, std::initializer_list<std::string_view> endings) {
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) {
        return word.size() > ending.size() + 1 && word.ends_with(ending);
    });
}

/// Whether a stem looks as if it had lost a silent e: bak, lov, realiz.
bool wants_e(std::string_view stem) {
    const std::size_t size = stem.size();
    if (size < 3) return true;
    if (ends_with_any(stem, {"v",  "c",  "z",  "u",  "rg", "dg", "ag", "bl", "pl", "tl", "dl", "gl", "kl",
                             "is", "os", "as", "us", "rs", "ns", "id", "ud", "ur", "ir", "ib", "um"}))
        return !ends_with_any(stem, {"air", "our", "oid", "zz"});
    const bool short_end = !is_vowel(stem[size - 3]) && is_vowel(stem[size - 2]) && !is_vowel(stem.back()) &&
                           std::string_view("wxy").find(stem.back()) == std::string_view::npos;
    return short_end && (std::count_if(stem.begin(), stem.end(), is_vowel) == 1 || stem.ends_with("at"));
}

/// For what is left without -ed, -ing, -er or -est.
Candidates restored(std::string_view stem) {
    const std::string bare(stem);
    const std::string shorter(stem.substr(0, stem.size() - 1));
    if (stem.back() == 'i') return {shorter + 'y', bare + 'e', bare};
    if (stem.size() > 2 && stem.back() == shorter.back() && !is_vowel(stem.back())) {
        if (ends_with_any(stem, {"ll", "ss", "ff", "zz"}) || stem.size() == 3) return {bare, shorter};
        return {shorter, bare};
    }
    if (stem.ends_with("ick")) return {bare, shorter};
    if (wants_e(stem)) return {bare + 'e', bare};
    return {bare, bare + 'e'};
}

Candidates without_s(std::string_view word) {
    if (word.size() < 3 || !word.ends_with('s') || word.ends_with("ss") || ends_with_any(word, {"us", "is"})) return {};
    const std::string one(word.substr(0, word.size() - 1));
    const std::string two(word.substr(0, word.size() - 2));
    if (word.size() > 4 && word.ends_with("ies")) return {two.substr(0, two.size() - 1) + 'y', one};
    if (word.ends_with("oes") || ends_with_any(word, {"sses", "shes", "ches", "xes", "zzes"})) return {two, one};
    if (word.ends_with("es")) return {one, two};
    return {one};
}

std::string_view stem_before(std::string_view word, std::string_view ending) {
    if (word.size() < ending.size() + 2 || !word.ends_with(ending)) return {};
    const std::string_view stem = word.substr(0, word.size() - ending.size());
    return stem.find_first_of("aeiouy") == std::string_view::npos ? std::string_view() : stem;
}

/// Takes the first candidate that is known, or else the first.
template <typename Known>
bool choose(const Candidates& candidates, std::string& lemma, Known known) {
    const auto found = std::find_if(candidates.begin(), candidates.end(), known);
    if (!candidates.empty()) lemma = found == candidates.end() ? candidates.front() : *found;
    return found != candidates.end();
}

bool table_has(const WordTable& table, std::string_view word, WordClass word_class) {
    const Id entry = table.find(word);
    return entry != no_id && table.kind_of(entry).word_class == word_class;
}

bool table_has_noun(const WordTable& table, std::string_view word) {
    const Id entry = table.find(word);
    return entry != no_id && table.parts_of_speech.folded(table.kind_of(entry).pos).ends_with("noun");
}

void read_as_verb(const WordKnowledge& knowledge, std::string_view word, Readings& readings) {
    if (const std::optional<Inflection> irregular = knowledge.closed.irregular_verb(word)) {
        readings.verb = irregular->lemma;
        readings.form = irregular->form;
        readings.is_verb = true;
        return;
    }
    const auto known = [&](std::string_view lemma) {
        const std::optional<Inflection> irregular = knowledge.closed.irregular_verb(lemma);
        return irregular ? irregular->form == Form::base
                         : knowledge.verbs.find(lemma) != no_id || listed(reporting_verbs, lemma) ||
                               listed(linking_verbs, lemma) || table_has(knowledge.table, lemma, WordClass::verb);
    };
    Candidates candidates;
    if (const std::string_view stem = stem_before(word, "ing"); !stem.empty()) {
        readings.form = Form::gerund;
        candidates = stem.size() == 2 && stem[1] == 'y' ? Candidates{stem[0] + std::string("ie")} : restored(stem);
    } else if (word.ends_with("eed")) {
        if (known(word.substr(0, word.size() - 1)) && !known(word) && word != "seed") {
            readings.form = Form::past;
            candidates = {std::string(word.substr(0, word.size() - 1))};
        }
    } else if (const std::string_view root = stem_before(word, "ed"); !root.empty()) {
        readings.form = Form::past;
        candidates = restored(root);
    } else {
        candidates = without_s(word);
        if (!candidates.empty()) readings.form = Form::third;
    }
    if (candidates.empty()) candidates = {std::string(word)};
    readings.is_verb = choose(candidates, readings.verb, known);
}

void read_as_adjective(const WordKnowledge& knowledge, std::string_view word, Readings& readings) {
    const auto known = [&](std::string_view lemma) {
        return table_has(knowledge.table, lemma, WordClass::adjective) ||
               knowledge.closed.tag_of(lemma) == Tag::adjective;
    };
    Candidates candidates{std::string(word)};
    for (const std::string_view ending : {"er", "est"}) {
        const std::string_view stem = stem_before(word, ending);
        if (stem.empty() || readings.is_noun) continue;
        for (std::string& candidate : restored(stem)) candidates.push_back(std::move(candidate));
    }
    readings.is_adjective = choose(candidates, readings.adjective, known);
    readings.ends_like_adjective =
        !readings.is_noun && ends_with_any(word, {"ful", "ous", "less", "able", "ible", "ive", "ish", "ical", "iest"});
}

}  // namespace

Readings WordKnowledge::readings_of(std::string_view word) const {
    Readings readings;
    Candidates nouns = without_s(word);
    nouns.emplace_back(word);
    if (const std::string_view singular = closed.singular(word); !singular.empty()) nouns = {std::string(singular)};
    readings.is_noun = choose(nouns, readings.noun, [&](std::string_view lemma) {
        return table_has_noun(table, lemma) || events.has_noun(lemma) || closed.tag_of(lemma) == Tag::noun;
    });
    if (word == "news" || word == "series") readings.noun = word;
    read_as_verb(*this, word, readings);
    read_as_adjective(*this, word, readings);
    // The events do not say which of their predicates are adjectives.
    if (readings.is_adjective && readings.form == Form::base && !closed.irregular_verb(word) &&
        !listed("clean clear close open calm warm cool dry empty free own last slow upset", word))
        readings.is_verb = false;
    return readings;
}

bool WordKnowledge::lists(std::string_view word) const {
    return closed.tag_of(word) != Tag::open || !closed.spelt_out(word).empty() || table.find(word) != no_id ||
           verbs.find(word) != no_id || events.has_noun(word);
}

std::string_view WordKnowledge::genre_of(const Term& term) const {
    return term.entry == no_id ? std::string_view() : table.genres.folded(table.kind_of(term.entry).genre);
}

bool WordKnowledge::is_animate(const Term& term) const {
    const bool doer = !term.known && term.is(Tag::noun) && ends_with_any(term.lemma, {"er", "or", "ist", "man", "ian"});
    return doer || listed("family person occupation animal", genre_of(term)) ||
           term.lemma_in(
               "he she they him her them someone somebody everyone everybody anyone anybody nobody no_one people man "
               "woman guy lady girl boy person pet stranger teenager police");
}

}  // namespace kibun::english
