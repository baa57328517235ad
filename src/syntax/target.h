// Where a line leads: `block`, `block(arguments)` or `${name}`, and then perhaps `if condition`.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "syntax/expression.h"
#include "text/strings.h"

namespace kibun::syntax {

/// A block's name may itself have brackets or the word "if" in it, so a line can be read in several ways.
struct Target {
    struct Reading {
        std::string_view name;
        bool computed = false;  ///< The name is the inside of a slot.
        Expr computed_name{};
        std::vector<Expr> arguments{};
        std::optional<Expr> condition{};
        std::optional<Mistake> fault{};  ///< Why the rest cannot be read so.
    };

    /// Longest name first. Never empty.
    std::vector<Reading> readings;
};

/// `text` is a part of `line`, trimmed.
Target parse_target(const Line& line, std::string_view text);

/// The last `->`, in any of the ways it gets typed.
Found find_arrow(std::string_view text);

/// Splits `name(inside)`. Nothing if the text does not end in such a bracket.
std::optional<std::pair<std::string_view, std::string_view>> split_brackets(std::string_view text);

}  // namespace kibun::syntax
