// Just enough Japanese and English grammar to recognise an inflected word and tell whether it is negated.
//
// A word is indexed by its stem. A stem counts only where an ending of its class follows. All text here is folded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

enum class WordClass : std::uint8_t { other, adjective, verb, unknown };
WordClass word_class_of(std::string_view part_of_speech);

struct Stem {
    std::string text;
    std::uint8_t paradigm;  ///< Never 0, which stands for the uninflected word.
};
std::vector<Stem> stems_of(std::string_view word, WordClass word_class);
/// What follows the stem in the dictionary form.
std::string_view dictionary_ending(std::uint8_t paradigm);

/// Where the inflected word ends, if an ending of that paradigm follows the stem at [begin, end).
std::optional<std::size_t> inflected_end(std::string_view text, std::size_t begin, std::size_t end,
                                         std::uint8_t paradigm);

/// Whether the word at [begin, end) is negated. `plain` is an adjective or verb in its dictionary form.
bool is_negated(std::string_view text, std::size_t begin, std::size_t end, bool plain);

}  // namespace kibun
