#include "mind/valuation.h"

#include "mind/inner_life.h"
#include "text/fold.h"

namespace kibun {
namespace {

std::int64_t total_worth(Mind& mind, const std::vector<FoundWord>& found, WordSource source) {
    std::int64_t sum = 0;
    for (const FoundWord& each : found) {
        const int value = mind.dictionary.words[each.word].value * (each.negated ? -1 : 1);
        mind.tracer.word_valued(source, each.word, value, each.negated);
        sum += value;
    }
    return sum;
}

}  // namespace

void hear(Mind& mind, Turn& turn, std::string_view text) {
    const WordTable& words = mind.dictionary.words;
    const std::vector<FoundWord>& found = turn.heard_words = words.find_in(fold(text));
    turn.heard_value = total_worth(mind, found, WordSource::heard);
    mind.add_message(true, std::string(text), turn);
    feel_heard_words(mind, turn, found);
    if (!mind.parameters.heard_topics) return;

    std::vector<Topic> topics;
    for (const FoundWord& each : found) {
        // 一般 is no topic, and words such as 今日 and ありがとう would soon crowd out the real ones.
        for (const Id title : words.titles_of(each.word)) {
            if (title == general_title) continue;
            topics.push_back({title, words.kind_of(each.word).genre});
            break;
        }
    }
    mind.topics.record(topics);
}

void value_literal(Mind& mind, Turn& turn, std::string_view text) {
    turn.spoken_value += total_worth(mind, mind.dictionary.words.find_in(fold(text)), WordSource::literal);
}

std::string_view heard_word(const Mind& mind, const Turn& turn, const Pool& pool) {
    const WordTable& words = mind.dictionary.words;
    for (const FoundWord& found : turn.heard_words) {
        if (!found.negated && pool.holds(words[found.word])) return words.text(found.word);
    }
    return {};
}

std::string_view fill_slot(Mind& mind, Turn& turn, const Pool& pool) {
    const WordTable& words = mind.dictionary.words;
    // Each word already used may have to be compared with each other.
    turn.spend(turn.used_words.size() * turn.used_words.size(), {});
    const std::optional<Pick> pick = pick_word(words, pool, mind.topics, turn.used_words, mind.random);
    if (!pick) return mind.parameters.undefined_word;
    turn.used_words.reserve(8);
    turn.used_topics.reserve(8);
    turn.used_words.push_back(pick->word);
    turn.used_topics.push_back({pick->title, words.kind_of(pick->word).genre});
    turn.spoken_value += words[pick->word].value;
    mind.tracer.word_picked(pool, *pick);
    mind.tracer.word_valued(WordSource::slot, pick->word, words[pick->word].value, false);
    return words.text(pick->word);
}

}  // namespace kibun
