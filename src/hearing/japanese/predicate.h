// A predicate: its head, and all that the endings after it say.
#pragma once

#include <optional>

#include "hearing/japanese/morpheme.h"
#include "hearing/utterance.h"

namespace kibun::japanese {

/// How a clause leads to what follows it.
enum class Link : std::uint8_t {
    final,
    sequence,   ///< 〜て
    reason,     ///< 〜から, 〜し
    contrast,   ///< 〜けど, 〜のに
    condition,  ///< 〜たら
    quote,      ///< 〜って言う
    modifier,   ///< Before a noun, also の or こと.
    degree,     ///< 死ぬほど: only a figure of speech.
};

/// A word of the endings that makes another predicate of the head, as れる makes 振られる of 振る.
struct Derivation {
    Id token;
    std::string_view lemma;
};

struct Predicate {
    Id head = no_id;
    Id core_end = 0;  ///< Where only final particles and the copula are left.
    Id end = 0;
    bool light_verb = false;  ///< The head is a noun or adverb with する.
    Id purpose = no_id;       ///< 見 in 見に行く.
    std::vector<Derivation> derivations{};
    Form form = Form::none;  ///< Of its last word that inflects.
    Link link = Link::final;
    Mode mode = Mode::fact;

    bool negated = false;
    bool past = false;
    bool polite = false;
    bool ongoing = false;    ///< 〜ている
    bool completed = false;  ///< 〜てしまう
    bool passive = false;
    bool potential = false;
    bool excessive = false;  ///< 〜すぎる
    bool failed = false;     ///< 〜忘れる, 〜損ねる
    bool favour = false;     ///< 〜てくれる, 〜てもらう
    bool intended = false;
    bool volitional = false;
    bool regretted = false;
    bool advice = false;  ///< 〜ほうがいい, 〜ばいい
    bool request = false;
    bool question = false;
    bool musing = false;      ///< 〜かな
    bool sharing = false;     ///< 〜ね
    bool explaining = false;  ///< 〜のだ
    bool thinking = false;    ///< 〜と思う
};

/// Reads the endings after the head, and how they link to what follows.
Predicate read_predicate(const Morphemes& tokens, Id head);

}  // namespace kibun::japanese
