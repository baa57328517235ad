#include "hearing/bilingual_analyser.h"

#include "text/characters.h"

namespace kibun {
namespace {

Language language_of(std::string_view message, Language home) {
    std::size_t japanese = 0;
    std::size_t words = 0;
    std::size_t letters = 0;
    for (std::size_t position = 0; position < message.size();) {
        const char32_t c = narrow(next_char(message, position));
        japanese += is_japanese(c) ? 1U : 0U;
        if (japanese > 0 && home == Language::ja) break;
        letters = is_ascii_letter(c) ? letters + 1 : 0;
        words += letters == 2 ? 1U : 0U;
    }
    // To a Japanese ghost one word in Latin letters is www, orz, OK, a name or a slip of the IME.
    if (home == Language::ja) return japanese == 0 && words > 1 ? Language::en : Language::ja;
    return japanese > 0 && words < 2 ? Language::ja : Language::en;
}

}  // namespace

Utterance BilingualAnalyser::analyse(std::string_view message, const WordTable& words) const {
    return (language_of(message, home_) == Language::ja ? japanese_ : english_)->analyse(message, words);
}

std::vector<FoundWord> BilingualAnalyser::find_words(std::string_view text, const WordTable& words) const {
    return (language_of(text, home_) == Language::ja ? japanese_ : english_)->find_words(text, words);
}

}  // namespace kibun
