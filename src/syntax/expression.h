// Expressions and statements as they were written. Every `source` is a part of the line, and so a range in the file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace kibun::syntax {

struct Expr {
    enum class Kind : std::uint8_t {
        number,
        text,
        name,
        slot,         ///< `${part}`.
        list,         ///< `[a, b]`.
        map,          ///< `{key: value}`, with keys and values in turn.
        selection,    ///< `[item for name in list if condition]`: the name, the list, the item, perhaps the condition.
        index,        ///< `a[b]`.
        call,         ///< `name(a, b)`.
        negative,     ///< `-a`.
        opposite,     ///< `not a`.
        chain,        ///< `a + b - c`. A long line makes it wide, never deep.
        comparison,   ///< `a < b`.
        range,        ///< `a..b`.
        all,          ///< `a and b and c`.
        any,          ///< `a or b or c`.
        assignment,   ///< `a = b`, `a += b`.
        conditional,  ///< `statement if condition`.
        sequence,     ///< `a; b`.
    };

    Kind kind = Kind::text;
    /// All of it, except that a call has only its name here.
    std::string_view source{};
    /// The contents of a string, a folded name, or the operator of a comparison in its ASCII spelling.
    std::string text{};
    double number = 0;
    std::vector<Expr> parts{};
    /// In a chain or an assignment, the operator that joins it to what comes before; else 0.
    char joiner = 0;
};

// `text` is a part of `line`. These throw Mistake.
Expr parse_expression(const Line& line, std::string_view text);
/// A `sequence`.
Expr parse_statements(const Line& line, std::string_view text);
/// Expressions with commas between.
std::vector<Expr> parse_arguments(const Line& line, std::string_view text);

/// `if`, `in` and `for` are names like any other, except where a name could not stand.
bool is_if(std::string_view folded);
bool is_in(std::string_view folded);

}  // namespace kibun::syntax
