#include "rehearsal/heard.h"

#include <nlohmann/json.hpp>

#include "hearing/names.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

using HeardJson = nlohmann::ordered_json;

template <typename Part>
std::string as_typed(const Utterance& heard, const Part& part) {
    return std::string(heard.text.original(part.begin, part.end));
}

std::string describe_tokens(const Utterance& heard) {
    std::string line = "tokens:";
    for (const HeardToken& token : heard.tokens) {
        const std::string typed = as_typed(heard, token);
        line += ' ' + typed + '(' + std::string(heard_name(token.pos));
        if (fold(token.lemma) != fold(typed)) line += ' ' + token.lemma;
        if (!token.genre.empty()) line += " @" + token.genre;
        if (!token.title.empty()) line += " #" + token.title;
        line += token.known || token.pos == PartOfSpeech::symbol ? ")" : " ?)";
    }
    return line;
}

std::string describe_clause(const Utterance& heard, const HeardClause& clause) {
    const Frame& frame = clause.frame;
    std::string line = as_typed(heard, clause) + " ->";
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) line.append(" ").append(name).append("=").append(value);
    };
    add("act", heard_name(frame.act));
    add("asking", heard_name(frame.asking));
    add("predicate", frame.predicate);
    add("negated", frame.negated ? "true" : "");
    add("tense", heard_name(frame.tense));
    add("mode", heard_name(frame.mode));
    add("who", heard_name(frame.who));
    add("focus", frame.focus ? as_typed(heard, *frame.focus) : "");
    add("news", std::to_string(frame.news));
    add("event", frame.event);
    add("day", frame.day);
    return line;
}

HeardJson clause_json(const Utterance& heard, const HeardClause& clause) {
    const Frame& frame = clause.frame;
    HeardJson phrases = HeardJson::array();
    for (const Phrase& phrase : frame.phrases)
        phrases.push_back({{"text", as_typed(heard, phrase)}, {"role", heard_name(phrase.role)}});
    return {{"text", as_typed(heard, clause)},
            {"act", heard_name(frame.act)},
            {"asking", heard_name(frame.asking)},
            {"predicate", frame.predicate},
            {"negated", frame.negated},
            {"tense", heard_name(frame.tense)},
            {"mode", heard_name(frame.mode)},
            {"who", heard_name(frame.who)},
            {"focus", frame.focus ? as_typed(heard, *frame.focus) : ""},
            {"news", frame.news},
            {"event", frame.event},
            {"day", frame.day},
            {"phrases", phrases}};
}

}  // namespace

std::vector<std::string> describe_heard(const Utterance& heard, const WordTable& words) {
    std::vector<std::string> lines;
    if (!heard.tokens.empty()) lines.push_back(describe_tokens(heard));
    for (std::size_t index = 0; index < heard.clauses.size(); ++index)
        lines.push_back((index == heard.point ? "* " : "  ") + describe_clause(heard, heard.clauses[index]));
    if (!heard.words.empty()) lines.emplace_back("words:");
    for (const FoundWord& found : heard.words) {
        lines.back() += ' ' + std::string(words.text(found.word)) + '(' + std::to_string(words[found.word].value) +
                        (found.negated ? " negated)" : ")");
    }
    for (std::string& line : lines) line = without_controls(line);
    return lines;
}

std::string heard_as_json(const Utterance& heard, const WordTable& words) {
    HeardJson all{{"text", heard.text.original()}, {"point", heard.point}};
    for (const char* list : {"clauses", "tokens", "words"}) all[list] = HeardJson::array();
    for (const HeardClause& clause : heard.clauses) all["clauses"].push_back(clause_json(heard, clause));
    for (const HeardToken& token : heard.tokens) {
        all["tokens"].push_back({{"text", as_typed(heard, token)},
                                 {"lemma", token.lemma},
                                 {"reading", token.reading},
                                 {"pos", heard_name(token.pos)},
                                 {"genre", token.genre},
                                 {"title", token.title},
                                 {"known", token.known}});
    }
    for (const FoundWord& found : heard.words) {
        all["words"].push_back({{"text", as_typed(heard, found)},
                                {"word", words.text(found.word)},
                                {"value", words[found.word].value},
                                {"negated", found.negated}});
    }
    return all.dump();
}

}  // namespace kibun
