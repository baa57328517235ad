#include "hearing/english/english_analyser.h"

#include <algorithm>

#include "hearing/english/news.h"
#include "hearing/english/point.h"
#include "hearing/english/scanner.h"
#include "hearing/english/table_words.h"
#include "hearing/english/tagger.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun::english {
namespace {

/// A row's word as the scanner would spell it, so that an author may write "can't wait".
std::vector<std::string> keys_of(std::string_view written, const ClosedWords& closed) {
    if (has_japanese(written)) return {};
    std::string key = fold(written);
    if (key.find('\'') == std::string::npos) return {key};
    std::string spelt;
    for (const std::string_view word : split(key, U" ")) {
        std::string bare(word);
        std::erase(bare, '\'');
        const std::string_view words = word == "it's"   ? "it_is"
                                       : word == "i'll" ? "i_will"
                                       : bare == word   ? ""
                                                        : closed.spelt_out(bare);
        spelt += (spelt.empty() ? "" : " ") + std::string(words.empty() ? word : words);
    }
    std::replace(spelt.begin(), spelt.end(), '_', ' ');
    return {spelt};
}

PartOfSpeech part_of_speech(const Term& term) {
    switch (term.tag) {
        case Tag::open:
        case Tag::noun:
        case Tag::time: return PartOfSpeech::noun;
        case Tag::name: return PartOfSpeech::name;
        case Tag::number: return PartOfSpeech::number;
        case Tag::verb: return PartOfSpeech::verb;
        case Tag::adjective: return PartOfSpeech::adjective;
        case Tag::adverb:
        case Tag::degree:
        case Tag::negator: return PartOfSpeech::adverb;
        case Tag::subject:
        case Tag::object:
        case Tag::pronoun:
        case Tag::wh: return PartOfSpeech::pronoun;
        case Tag::determiner:
        case Tag::possessive: return PartOfSpeech::determiner;
        case Tag::genitive:
        case Tag::preposition:
        case Tag::particle:
        case Tag::to: return PartOfSpeech::particle;
        case Tag::be:
        case Tag::have:
        case Tag::do_:
        case Tag::modal: return PartOfSpeech::auxiliary;
        case Tag::relative:
        case Tag::coordinator:
        case Tag::subordinator: return PartOfSpeech::conjunction;
        case Tag::interjection: return term.address ? PartOfSpeech::name : PartOfSpeech::interjection;
        case Tag::comma:
        case Tag::stop:
        case Tag::emoji:
        case Tag::symbol:
        case Tag::end: break;
    }
    return PartOfSpeech::symbol;
}

/// Fills in the tokens, and returns each term's token. A term that covers no text has that of the term before.
std::vector<Id> write_tokens(const Terms& terms, const WordTable& table, Utterance& heard) {
    std::vector<Id> token_of;
    auto word = heard.words.begin();
    for (const Term& term : terms.all) {
        if (term.begin < term.end) {
            HeardToken token{.begin = term.begin,
                             .end = term.end,
                             .lemma = term.lemma,
                             .reading = "",
                             .pos = part_of_speech(term),
                             .known = term.known};
            while (word != heard.words.end() && word->end <= term.begin) ++word;
            if (word != heard.words.end() && word->begin < term.end) {
                token.genre = table.genres[table.kind_of(word->word).genre];
                const std::span<const Id> titles = table.titles_of(word->word);
                if (!titles.empty() && titles.front() != general_title) token.title = table.titles[titles.front()];
                token.known = true;
            }
            heard.tokens.push_back(std::move(token));
        }
        token_of.push_back(heard.tokens.empty() ? 0 : to_id(heard.tokens.size() - 1));
    }
    return token_of;
}

HeardClause write_clause(const Terms& terms, Statement& statement, const std::vector<Id>& token_of, Utterance& heard) {
    const auto phrase_of = [&](const NounPhrase& phrase, std::size_t begin) {
        return Phrase{phrase.role, terms[begin].begin, terms[phrase.span.end - 1].end, token_of[phrase.head]};
    };
    Frame& frame = statement.frame;
    for (const NounPhrase& phrase : statement.phrases) {
        if (const Phrase typed = phrase_of(phrase, phrase.span.begin); typed.begin < typed.end)
            frame.phrases.push_back(typed);
    }
    if (statement.focus) {
        // Without "my" or "a", so that a reply can put its own word before it.
        std::size_t begin = statement.focus->span.begin;
        while (begin < statement.focus->head && terms[begin].opens_phrase()) ++begin;
        frame.focus = phrase_of(*statement.focus, begin);
    }
    const Term& predicate = terms[statement.predicate];
    if (predicate.is_auxiliary() && !predicate.is(Tag::modal) && predicate.begin < predicate.end)
        heard.tokens[token_of[statement.predicate]].pos = PartOfSpeech::verb;
    const Span span = statement.clause.span;
    return {terms[span.begin].begin, terms[span.end - 1].end, std::move(frame)};
}

}  // namespace
}  // namespace kibun::english

namespace kibun {

EnglishAnalyser::EnglishAnalyser(std::span<const EventRule> rules)
    : events_(rules, [&](std::string_view written) { return english::keys_of(written, closed_); }) {
    for (const EventRule& rule : rules) {
        // A set phrase need not begin with a verb.
        if (!rule.with.empty() &&
            (rule.with.front() == english::said_alone || rule.with.front() == english::said_anywhere))
            continue;
        for (const std::string& predicate : rule.predicates) {
            if (!has_japanese(predicate)) verbs_.add(fold(std::string_view(predicate).substr(0, predicate.find(' '))));
        }
    }
}

Utterance EnglishAnalyser::analyse(std::string_view message, const WordTable& words) const {
    using namespace english;
    Utterance heard{FoldedText(std::string(message))};
    const WordKnowledge knowledge{closed_, events_, verbs_, words};
    Terms terms = scan(heard.text, knowledge);
    const std::vector<DayWords> days = mark_days(terms);
    Tagger(terms, knowledge).run();
    std::vector<Statement> statements = read_statements(terms, split_clauses(terms), days, knowledge);
    if (statements.empty()) return heard;
    for (Statement& statement : statements) judge_news(terms, statement, knowledge);
    heard.point = find_point(terms, statements);
    heard.words = find_table_words(heard.text.folded(), terms, statements, words);
    const std::vector<Id> token_of = write_tokens(terms, words, heard);
    heard.clauses.clear();
    for (Statement& statement : statements) heard.clauses.push_back(write_clause(terms, statement, token_of, heard));
    return heard;
}

}  // namespace kibun
