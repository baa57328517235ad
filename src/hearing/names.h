// The values of an Utterance as authors write them.
#pragma once

#include <array>
#include <string_view>

#include "hearing/utterance.h"

namespace kibun {

#define KIBUN_NAMES(Enum, last, ...)                                             \
    constexpr std::string_view heard_name(Enum value) {                          \
        constexpr std::array names{__VA_ARGS__};                                 \
        static_assert(names.size() == static_cast<std::size_t>(Enum::last) + 1); \
        return names[static_cast<std::size_t>(value)];                           \
    }

KIBUN_NAMES(PartOfSpeech, symbol, "noun", "name", "pronoun", "number", "verb", "adjective", "adverb", "determiner",
            "particle", "auxiliary", "conjunction", "interjection", "prefix", "suffix", "symbol")
KIBUN_NAMES(Act, no, "statement", "question", "request", "greeting", "thanks", "apology", "yes", "no")
KIBUN_NAMES(Tense, future, "present", "past", "future")
KIBUN_NAMES(Mode, guess, "fact", "wish", "duty", "hearsay", "guess")
KIBUN_NAMES(Who, other, "user", "ghost", "other")
KIBUN_NAMES(Asking, either, "", "whether", "what", "who", "when", "where", "why", "how", "which", "how_many", "either")
KIBUN_NAMES(Phrase::Role, other, "subject", "object", "place", "time", "companion", "other")

#undef KIBUN_NAMES

}  // namespace kibun
