// What an expression yields and a variable holds. Text in a Value is only ever data: nothing reads it as a tag or a
// slot.
#pragma once

#include <optional>
#include <string>
#include <variant>

namespace kibun {

using Value = std::variant<double, bool, std::string>;

std::string to_text(const Value& value);
/// True is 1, and text counts if it spells a number.
std::optional<double> to_number(const Value& value);
/// False are 0, empty text, and text that spells 0 or `false`.
bool is_true(const Value& value);

/// `value` as the kind of thing that `model` is. Nothing if text is no number where one is needed.
std::optional<Value> convert_like(const Value& model, const Value& value);

/// To the six decimals that are shown, so that numbers that look equal compare so.
double as_shown(double number);

}  // namespace kibun
