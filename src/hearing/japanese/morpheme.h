// A token of Japanese, with the grammar that the JUMAN dictionary gives it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun::japanese {

enum class Class : std::uint8_t {
    noun,
    verbal_noun,
    time_noun,
    formal_noun,     ///< こと, の
    adverbial_noun,  ///< とき, ため
    name,
    number,
    pronoun,
    verb,
    adjective,
    na_adjective,
    adverb,
    determiner,
    case_particle,
    topic_particle,
    joining_particle,
    final_particle,
    copula,
    auxiliary,
    counter,
    suffix,
    prefix,
    conjunction,
    interjection,
    comma,  ///< Also a space.
    opening,
    closing,
    stop,  ///< Any other mark, an emoji or a laugh.
};

enum class Form : std::uint8_t {
    none,
    stem,
    plain,
    past,
    te,
    cha,  ///< 食べちゃ, 静かじゃ
    continuative,
    irrealis,
    conditional,
    listing,  ///< 食べたり
    volitional,
    imperative,
    presumptive,
    attributive,
};

struct Morpheme {
    Id begin = 0;  ///< In the folded text.
    Id end = 0;
    Class kind = Class::noun;
    Form form = Form::none;
    std::string text{};  ///< Folded, and spelt as the lexicon does: ねむい for ねむーい.
    std::string base{};  ///< The dictionary form in that spelling.
    std::string lemma{};
    std::string reading{};
    /// The verb of which this is the potential, or the word of which it is short.
    std::string alias{};
    std::vector<std::string> homonyms{};  ///< Other lemmas that it could as well be.
    std::string_view genre{};             ///< These two live as long as the lexicon.
    std::string_view title{};
    bool potential = false;
    bool known = true;

    template <typename... Classes>
    [[nodiscard]] bool is(Classes... kinds) const {
        return ((kind == kinds) || ...);
    }
    template <typename... Forms>
    [[nodiscard]] bool in(Forms... forms) const {
        return ((form == forms) || ...);
    }
    [[nodiscard]] bool is_noun() const {
        using enum Class;
        return is(noun, verbal_noun, time_noun, formal_noun, adverbial_noun, name, number, pronoun);
    }
    [[nodiscard]] bool is_particle() const {
        return is(Class::case_particle, Class::topic_particle, Class::joining_particle, Class::final_particle);
    }
    [[nodiscard]] bool is_mark() const { return is(Class::comma, Class::opening, Class::closing, Class::stop); }
};

/// The tokens of a message. Past either end stands a full stop, so that looking ahead needs no check.
class Morphemes {
public:
    [[nodiscard]] const Morpheme& operator[](Id index) const { return index < all.size() ? all[index] : edge_; }
    [[nodiscard]] Id size() const { return to_id(all.size()); }

    std::vector<Morpheme> all;

private:
    Morpheme edge_{0, 0, Class::stop};
};

/// Whether `word` is an item of a list with spaces between its items.
constexpr bool among(std::string_view word, std::string_view list) {
    if (word.empty()) return false;
    // By its last byte, since nearly all kana begin with the same one.
    for (std::size_t end = list.find(word.back(), word.size() - 1) + 1; end != 0;
         end = list.find(word.back(), end) + 1) {
        const std::size_t at = end - word.size();
        if ((end == list.size() || list[end] == ' ') && (at == 0 || list[at - 1] == ' ') &&
            list.substr(at, word.size()) == word)
            return true;
    }
    return false;
}

}  // namespace kibun::japanese
