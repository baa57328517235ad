// The words and symbols of an expression, typed with or without an IME.
#pragma once

#include <string>
#include <string_view>

#include "base/source.h"

namespace kibun {

struct Token {
    enum class Kind { end, number, string, name, symbol };

    Kind kind = Kind::end;
    std::string_view source;
    /// A symbol in its ASCII spelling (`gte` and `≧` are `>=`), the contents of a string, or a folded name.
    std::string text;
    double number = 0;

    [[nodiscard]] bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

/// Removes the next token from `rest`, a part of `line`. Throws Mistake.
Token take_token(std::string_view& rest, const Line& line);

/// The character that closes a string opened by `quote`, or 0 if it opens none.
char32_t closing_quote(char32_t quote);

/// Whether it has no space, quote or symbol in it.
bool is_plain_name(std::string_view text);

/// `true` and `false`, folded, in either language.
std::optional<bool> truth_named(std::string_view folded);

}  // namespace kibun
