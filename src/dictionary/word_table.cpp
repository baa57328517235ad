#include "dictionary/word_table.h"

#include "text/fold.h"

namespace kibun {

Id WordTable::find(std::string_view spelling) const {
    const Id key = index_.keys().find(fold(spelling));
    return key == no_id ? no_id : word_of_key_[key];
}

std::vector<WordTable::Occurrence> WordTable::occurrences(std::string_view folded) const {
    std::vector<Occurrence> found;
    for (const KeyMatch& match : index_.find_all(folded)) {
        if (word_of_key_[match.key] != no_id) found.push_back({word_of_key_[match.key], match.begin, match.end, {}});
        for (const Spelling& stem : stems_[match.key]) {
            const std::string_view ending = dictionary_ending(stem.paradigm);
            if (!ending.empty()) found.push_back({stem.word, match.begin, match.end, ending});
        }
    }
    return found;
}

std::vector<FoundWord> WordTable::find_in(std::string_view folded) const {
    std::vector<FoundWord> found;
    // Matches come by start and then by length, so one that starts where the last did competes with it.
    const auto offer = [&](Id word, Id begin, std::size_t end, bool inflected) {
        if (!found.empty() && begin < found.back().end) {
            const FoundWord& last = found.back();
            if (begin != last.begin || end < last.end || (end == last.end && inflected)) return;
            found.pop_back();
        }
        const WordClass word_class = kind_of(word).word_class;
        const bool plain = !inflected && (word_class == WordClass::adjective || word_class == WordClass::verb);
        found.push_back({word, begin, to_id(end), negation_ && is_negated(folded, begin, end, plain)});
    };
    for (const KeyMatch& match : index_.find_all(folded)) {
        const Id word = word_of_key_[match.key];
        if (word != no_id && is_whole_word(folded, match.begin, match.end)) offer(word, match.begin, match.end, false);
        for (const Spelling& stem : stems_[match.key]) {
            const std::optional<std::size_t> end = inflected_end(folded, match.begin, match.end, stem.paradigm);
            if (end) offer(stem.word, match.begin, *end, true);
        }
    }
    return found;
}

}  // namespace kibun
