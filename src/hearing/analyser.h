// What turns a message into an Utterance.
#pragma once

#include <string_view>

#include "hearing/utterance.h"

namespace kibun {

struct LexiconNoun {
    std::string word;
    std::string reading;  ///< In hiragana.
};

class Analyser {
public:
    Analyser() = default;
    virtual ~Analyser() = default;
    Analyser(const Analyser&) = delete;
    Analyser& operator=(const Analyser&) = delete;

    /// Its time is in proportion to the message's length.
    [[nodiscard]] virtual Utterance analyse(std::string_view message, const WordTable& words) const = 0;
    /// Only the table words, for the ghost's own speech and for old messages.
    [[nodiscard]] virtual std::vector<FoundWord> find_words(std::string_view text, const WordTable& words) const {
        return words.find_in(fold(text));
    }
    /// Common, harmless nouns whose reading begins with this hiragana, always in one order. None without a lexicon.
    [[nodiscard]] virtual std::vector<LexiconNoun> nouns_starting_with(std::string_view /*kana*/) const { return {}; }
};

}  // namespace kibun
