#include "mind/valuation.h"

#include <algorithm>

#include "mind/inner_life.h"
#include "text/fold.h"

namespace kibun {
namespace {

void trace_words(const Mind& mind, std::span<const FoundWord> found, WordSource source) {
    for (const FoundWord& each : found) {
        const auto value = static_cast<int>(worth_of(mind.dictionary.words, {&each, 1}));
        mind.tracer.word_valued(source, each.word, value, each.negated);
    }
}

/// Those of its table words, and those that the lexicon gives its other words, in the order spoken.
std::vector<Topic> topics_in(const WordTable& words, const Utterance& utterance) {
    std::vector<std::pair<Id, Topic>> placed;
    for (const FoundWord& each : utterance.words) {
        // 一般 is no topic, and words such as 今日 and ありがとう would soon crowd out the real ones.
        const std::span<const Id> titles = words.titles_of(each.word);
        const auto title = std::find_if(titles.begin(), titles.end(), [](Id id) { return id != general_title; });
        if (title != titles.end()) placed.push_back({each.begin, {*title, words.kind_of(each.word).genre}});
    }
    auto word = utterance.words.begin();
    for (const HeardToken& token : utterance.tokens) {
        while (word != utterance.words.end() && word->end <= token.begin) ++word;
        const Id title = token.title.empty() ? no_id : words.titles.find(token.title);
        if ((word != utterance.words.end() && word->begin < token.end) || title == general_title ||
            words.runs_of(title).empty())
            continue;
        const Id genre = words.genres.find(token.genre);
        placed.push_back(
            {token.begin, {title, genre != no_id ? genre : words.kinds()[words.runs_of(title)[0].kind].genre}});
    }
    std::stable_sort(placed.begin(), placed.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Topic> topics;
    topics.reserve(placed.size());
    for (const auto& [place, topic] : placed) topics.push_back(topic);
    return topics;
}

}  // namespace

std::int64_t worth_of(const WordTable& words, std::span<const FoundWord> found) {
    std::int64_t sum = 0;
    for (const FoundWord& each : found) sum += each.negated ? -words[each.word].value : words[each.word].value;
    return sum;
}

const Heard& understand(const Mind& mind, Turn& turn, std::string_view text) {
    Heard heard{mind.analyser.analyse(text, mind.dictionary.words)};
    heard.value = worth_of(mind.dictionary.words, heard.utterance.words);
    return turn.hear(std::move(heard));
}

const Heard& hear(Mind& mind, Turn& turn, std::string_view text) {
    const Heard& heard = understand(mind, turn, text);
    mind.tracer.heard(heard.utterance);
    trace_words(mind, heard.utterance.words, WordSource::heard);
    mind.add_message(true, std::string(text));
    feel_heard_words(mind, turn, heard.utterance.words);
    if (mind.parameters.heard_topics) mind.change_topics().record(topics_in(mind.dictionary.words, heard.utterance));
    return heard;
}

void value_literal(const Mind& mind, Turn& turn, std::string_view text) {
    const std::vector<FoundWord> found = mind.analyser.find_words(text, mind.dictionary.words);
    trace_words(mind, found, WordSource::literal);
    turn.spoken.value += worth_of(mind.dictionary.words, found);
}

void overhear(const Mind& mind, Turn& turn, std::string_view text) {
    const WordTable& words = mind.dictionary.words;
    Utterance said;
    // By the tables alone. The lexicon would add a quarter to Satori's time for a talk, and finds much the same words.
    said.words = words.find_in(fold(text));
    trace_words(mind, said.words, WordSource::literal);
    turn.spoken.value += worth_of(words, said.words);
    for (const Topic topic : topics_in(words, said)) turn.spoken.topics.push_back(topic);
}

Value word_as_value(const Dictionary& dictionary, Id word) {
    const Id file = dictionary.words[word].file;
    return {dictionary.words.text(word), file < dictionary.files.size() && dictionary.files[file].starts_with("var/")};
}

Value fill_slot(Mind& mind, Turn& turn, const Pool& pool, Location where) {
    const WordTable& words = mind.dictionary.words;
    Spoken& spoken = turn.spoken;
    turn.spend(8 * spoken.words.size(), where);
    const std::optional<Pick> pick = pick_word(words, pool, mind.topics(), spoken.words, mind.random);
    if (!pick) return mind.parameters.undefined_word;
    spoken.words.reserve(8);
    spoken.topics.reserve(8);
    if (std::find(spoken.words.begin(), spoken.words.end(), pick->word) == spoken.words.end())
        spoken.words.push_back(pick->word);
    spoken.topics.push_back({pick->title, words.kind_of(pick->word).genre});
    spoken.value += words[pick->word].value;
    mind.tracer.word_picked(pool, *pick);
    mind.tracer.word_valued(WordSource::slot, pick->word, words[pick->word].value, false);
    return word_as_value(mind.dictionary, pick->word);
}

}  // namespace kibun
