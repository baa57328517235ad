// The steps of a variant's speech, in one flat list. A piece with an `extent` has that many more that belong to it.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "dictionary/expression.h"
#include "text/packed.h"

namespace kibun {

/// Where a line leads, or what a slot calls.
struct Jump {
    /// A `block` node, or text that names one when it runs.
    Expression block{};
    std::vector<Expression> arguments{};
    Expression condition{};
};

namespace piece {

/// A part of Dictionary::text.
struct Span {
    PackedId start{};
    PackedId size{};
};

struct Text {
    Span span;
    bool moves_mood = true;
};

/// SakuraScript that the author typed.
struct Markup {
    Span span;
};

/// The next line of speech.
struct Break {};

struct Speaker {
    Speaker(int number, std::optional<int> surface) : scope(number), face(surface) {}

    Packed<int> scope;
    std::optional<Packed<int>> face;  ///< Else it follows the level.
};

struct Slot {
    enum class Source : std::uint8_t { block, jump, pool, expression, alias, capture, options, reply, lore, last_talk };

    Slot(Source from, Id number = no_id) : source(from), which(number) {}

    Source source;
    /// In the dictionary's list of its source. A capture counts from 0, and options have their extent here.
    PackedId which;
    PackedId alias{no_id};  ///< The `as` name that it gives.
};

/// One of `${a|b}`.
struct Option {
    PackedId extent{};
};

/// A tag that has slots: markup and arguments.
struct Tag {
    PackedId extent{};
};

/// An argument that has slots: markup and slots.
struct Argument {
    enum class Use : std::uint8_t {
        word,    ///< A name or an id. Characters with a meaning become full-width.
        number,  ///< It decides what the tag does, so only a number will do.
        text,    ///< It arrives unharmed, in quotes if need be.
        target,  ///< The same for what is opened or run, which outside text may not choose.
    };

    PackedId extent{};
    Use use = Use::word;
    bool quoted = false;
};

/// Its extent is its label.
struct Choice {
    PackedId extent{};
    PackedId jump{no_id};
};

struct Question {
    PackedId jump{no_id};
    PackedId variable{no_id};
    bool sets_username = false;
};

struct GoOn {
    PackedId jump{no_id};
};

/// `@then`, `@next` and the others that run where they stand.
struct Step {
    PackedId expression{no_id};
};

}  // namespace piece

using Piece = std::variant<piece::Text, piece::Markup, piece::Break, piece::Speaker, piece::Slot, piece::Option,
                           piece::Tag, piece::Argument, piece::Choice, piece::Question, piece::GoOn, piece::Step>;
static_assert(sizeof(Piece) <= 10, "A large ghost has hundreds of thousands.");

}  // namespace kibun
