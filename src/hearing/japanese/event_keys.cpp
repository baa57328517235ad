#include "hearing/japanese/event_keys.h"

#include <algorithm>

#include "hearing/japanese/clauses.h"
#include "hearing/japanese/retag.h"
#include "hearing/japanese/tokeniser.h"

namespace kibun::japanese {
namespace {

std::string noun_key(const Morphemes& tokens) {
    std::string key;
    for (const Morpheme& token : tokens.all) {
        // Which word a kana spelling means is not for the lexicon to guess.
        if (token.form != Form::none || (!token.homonyms.empty() && token.text == token.reading)) return {};
        key += fold(token.lemma);
    }
    return key;
}

std::string predicate_key(const Morphemes& tokens) {
    // An emoji is the same with or without its modifiers. A kaomoji shares its lemma with all of its feeling.
    if (tokens[0].is(Class::stop))
        return tokens.size() == 1 && tokens[0].text.starts_with(tokens[0].lemma) ? tokens[0].lemma : "";
    const std::vector<Clause> clauses = parse_clauses(tokens);
    const Predicate& predicate = clauses.back().predicate;
    // 助けて and やった are set phrases, and not names of 助ける and やる.
    const bool is_plain = predicate.form == Form::none || predicate.form == Form::plain || predicate.form == Form::stem;
    if (predicate.head == no_id || !is_plain || predicate.past || predicate.polite ||
        predicate.core_end < tokens.size())
        return {};
    if (predicate.core_end > predicate.head + 1 + predicate.derivations.size() * 2 || predicate.ongoing ||
        predicate.completed)
        return {};
    // A key has no mode, so 目が覚めなければいい would name 目が覚めない too.
    const auto wanting = [](const Derivation& each) { return each.lemma == "たい"; };
    if (predicate.mode != Mode::fact && !predicate.derivations.empty() &&
        std::none_of(predicate.derivations.begin(), predicate.derivations.end(), wanting))
        return {};
    if (predicate.derivations.empty() && predicate.core_end > predicate.head + 1) return {};
    std::string key;
    for (Id index = 0; index < predicate.head; ++index) key += lead_in(tokens[index]);
    key += fold(tokens[predicate.head].lemma);
    for (const Derivation& derivation : predicate.derivations) key += derivation.lemma;
    return key;
}

}  // namespace

std::string lead_in(const Morpheme& token) {
    if (token.is_particle() && among(token.text, "が を は も")) return {};
    return token.form == Form::none || token.form == Form::stem ? fold(token.lemma) : token.text;
}

EventTable index_events(std::span<const EventRule> rules, const Lexicon& lexicon) {
    const WordTable no_words;
    const auto keys_by = [&](std::string (*usual_key)(const Morphemes&)) {
        return
            [&, usual_key, seen = NameTable(), usual = std::vector<std::string>()](std::string_view written) mutable {
                const Id word = seen.add(written);
                if (word == usual.size()) {
                    const FoldedText text{std::string(written)};
                    usual.push_back(usual_key(retag(tokenise(text, lexicon, no_words), text.folded())));
                }
                std::vector<std::string> keys{fold(written)};
                if (!usual[word].empty() && usual[word] != keys[0]) keys.push_back(usual[word]);
                return keys;
            };
    };
    return {rules, keys_by(predicate_key), keys_by(noun_key)};
}

}  // namespace kibun::japanese
