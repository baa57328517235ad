// A word of an English message, as the stages of the analysis hand it on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun::english {

enum class Tag : std::uint8_t {
    open,  ///< Not of a closed class, and not tagged yet.
    noun,
    name,
    number,
    verb,
    adjective,
    adverb,
    degree,   ///< so, very, a bit
    time,     ///< A part of "next Friday".
    subject,  ///< I, she
    object,   ///< me, myself
    pronoun,  ///< you, it, something
    determiner,
    possessive,  ///< my
    genitive,    ///< 's
    preposition,
    particle,  ///< up, away
    to,        ///< Before a verb.
    be,
    have,
    do_,
    modal,
    negator,
    wh,
    relative,      ///< who, which or that, opening a clause
    coordinator,   ///< and, but, so
    subordinator,  ///< because, when
    interjection,
    comma,
    stop,
    emoji,
    symbol,
    end,  ///< Outside the message.
};

enum class Form : std::uint8_t { base, third, past, participle, gerund };

struct Term {
    Id begin = 0;
    Id end = 0;
    /// In standard spelling: "you" for u, "not" for n't, "so" for sooo. One of several words that were typed as one
    /// may cover no text.
    std::string word{};
    std::string lemma{};
    Tag tag = Tag::open;
    /// A form that is both past and participle counts as past. A plural noun is `third`.
    Form form = Form::base;
    Id entry = no_id;  ///< In the word tables.
    bool capital = false;
    bool known = true;
    bool address = false;  ///< Names the hearer. It is tagged as an interjection, being no part of a clause.

    template <typename... Tags>
    [[nodiscard]] bool is(Tags... tags) const {
        return ((tag == tags) || ...);
    }
    /// Whether the word is in a list, whose items stand between spaces and have `_` for a space of their own.
    [[nodiscard]] bool in(std::string_view list) const;
    [[nodiscard]] bool lemma_in(std::string_view list) const;

    [[nodiscard]] bool is_auxiliary() const { return is(Tag::be, Tag::have, Tag::do_, Tag::modal); }
    [[nodiscard]] bool is_verbal() const { return is(Tag::verb) || is_auxiliary(); }
    [[nodiscard]] bool is_nominal() const { return is(Tag::noun, Tag::name, Tag::number); }
    [[nodiscard]] bool is_pronoun() const { return is(Tag::subject, Tag::object, Tag::pronoun); }
    [[nodiscard]] bool is_adverbial() const { return is(Tag::adverb, Tag::degree, Tag::time); }
    [[nodiscard]] bool is_break() const { return is(Tag::comma, Tag::stop, Tag::emoji, Tag::end); }
    [[nodiscard]] bool opens_phrase() const { return is(Tag::determiner, Tag::possessive); }
    [[nodiscard]] bool is_past() const { return form == Form::past || form == Form::participle; }
};

bool listed(std::string_view list, std::string_view word);

/// Stands for no term. One step back from the first term gives it too.
inline constexpr std::size_t nowhere = static_cast<std::size_t>(-1);

/// How far any rule looks from where it stands, which keeps the analysis linear.
inline constexpr std::size_t reach = 8;

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return begin >= end; }
};

/// A message's terms. Reading outside them gives a term tagged `end`, so that rules can look around freely.
class Terms {
public:
    [[nodiscard]] const Term& operator[](std::size_t at) const { return at < all.size() ? all[at] : outside_; }
    [[nodiscard]] std::size_t size() const { return all.size(); }
    /// The first term from `at` on, or from `at` back, that is no adverb or negation.
    [[nodiscard]] std::size_t skip_adverbs(std::size_t at) const;
    [[nodiscard]] std::size_t skip_adverbs_back(std::size_t at) const;
    /// The words with a space between.
    [[nodiscard]] std::string words(Span span) const;

    std::vector<Term> all;

private:
    Term outside_{.tag = Tag::end};
};

}  // namespace kibun::english
