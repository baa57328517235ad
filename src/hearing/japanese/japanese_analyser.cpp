#include "hearing/japanese/japanese_analyser.h"

#include <algorithm>

#include "hearing/japanese/event_keys.h"
#include "hearing/japanese/frames.h"
#include "hearing/japanese/retag.h"
#include "hearing/japanese/table_words.h"
#include "hearing/japanese/tokeniser.h"
#include "text/strings.h"

namespace kibun {
namespace japanese {
namespace {

PartOfSpeech part_of_speech(Class kind) {
    switch (kind) {
        case Class::noun:
        case Class::verbal_noun:
        case Class::time_noun:
        case Class::formal_noun:
        case Class::adverbial_noun: return PartOfSpeech::noun;
        case Class::name: return PartOfSpeech::name;
        case Class::number: return PartOfSpeech::number;
        case Class::pronoun: return PartOfSpeech::pronoun;
        case Class::verb: return PartOfSpeech::verb;
        case Class::adjective:
        case Class::na_adjective: return PartOfSpeech::adjective;
        case Class::adverb: return PartOfSpeech::adverb;
        case Class::determiner: return PartOfSpeech::determiner;
        case Class::case_particle:
        case Class::topic_particle:
        case Class::joining_particle:
        case Class::final_particle: return PartOfSpeech::particle;
        case Class::copula:
        case Class::auxiliary: return PartOfSpeech::auxiliary;
        case Class::counter:
        case Class::suffix: return PartOfSpeech::suffix;
        case Class::prefix: return PartOfSpeech::prefix;
        case Class::conjunction: return PartOfSpeech::conjunction;
        case Class::interjection: return PartOfSpeech::interjection;
        case Class::comma:
        case Class::opening:
        case Class::closing:
        case Class::stop: break;
    }
    return PartOfSpeech::symbol;
}

/// A table word of several tokens gives its genre and title to the last of them.
void list_tokens(const Morphemes& tokens, const WordTable& words, Utterance& heard) {
    heard.tokens.reserve(tokens.size());
    auto found = heard.words.begin();
    for (const Morpheme& morpheme : tokens.all) {
        HeardToken& token = heard.tokens.emplace_back(
            HeardToken{morpheme.begin, morpheme.end, morpheme.lemma, morpheme.reading, part_of_speech(morpheme.kind),
                       std::string(morpheme.genre), std::string(morpheme.title), morpheme.known});
        if (found == heard.words.end() || found->begin > token.begin) continue;
        token.known = true;
        if (found->end != token.end) continue;
        const std::string& genre = words.genres[words.kind_of(found->word).genre];
        const Id title = words.titles_of(found->word).front();
        if (!genre.empty() && (genre != "その他" || token.genre.empty())) token.genre = genre;
        if (title != general_title) token.title = words.titles[title];
        ++found;
    }
}

}  // namespace
}  // namespace japanese

JapaneseAnalyser::JapaneseAnalyser(std::unique_ptr<const japanese::Lexicon> lexicon, std::vector<EventRule> rules,
                                   std::string_view ghost_name)
    : lexicon_(std::move(lexicon)), ghost_name_(fold(ghost_name)), rules_(std::move(rules)) {}

Utterance JapaneseAnalyser::analyse(std::string_view message, const WordTable& words) const {
    using namespace japanese;
    if (!events_) events_ = index_events(std::exchange(rules_, {}), *lexicon_);
    Utterance heard{FoldedText(std::string(message))};
    const Morphemes tokens = retag(tokenise(heard.text, *lexicon_, words), heard.text.folded());
    const std::vector<Clause> clauses = parse_clauses(tokens);
    heard.words = table_words_in(tokens, clauses, heard.text.folded(), words);
    list_tokens(tokens, words, heard);
    frame_clauses(tokens, clauses, {*events_, words, ghost_name_}, heard);
    return heard;
}

std::vector<FoundWord> JapaneseAnalyser::find_words(std::string_view text, const WordTable& words) const {
    using namespace japanese;
    const FoldedText folded{std::string(text)};
    const Morphemes tokens = retag(tokenise(folded, *lexicon_, words), folded.folded());
    return table_words_in(tokens, parse_clauses(tokens), folded.folded(), words);
}

std::vector<LexiconNoun> JapaneseAnalyser::nouns_starting_with(std::string_view kana) const {
    std::vector<LexiconNoun> nouns;
    for (Id index = 0; index < lexicon_->all().end; ++index) {
        if (!lexicon_->entry(index).game_noun) continue;
        const japanese::Meaning meaning = lexicon_->meaning(index);
        const auto same_sound = [&](const LexiconNoun& each) { return each.reading == meaning.reading; };
        if (meaning.reading.starts_with(kana) && std::none_of(nouns.begin(), nouns.end(), same_sound))
            nouns.push_back({std::string(meaning.lemma), std::string(meaning.reading)});
    }
    return nouns;
}

}  // namespace kibun
