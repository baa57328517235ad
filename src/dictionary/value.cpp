#include "dictionary/value.h"

#include <cmath>

#include "text/strings.h"

namespace kibun {

std::string to_text(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return format_number(*number);
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    return std::get<std::string>(value);
}

std::optional<double> to_number(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return *number;
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? 1 : 0;
    return parse_number(std::get<std::string>(value));
}

bool is_true(const Value& value) {
    if (const std::optional<double> number = to_number(value)) return *number != 0;
    const auto& text = std::get<std::string>(value);
    return !text.empty() && !equal_ignoring_case(text, "false");
}

std::optional<Value> convert_like(const Value& model, const Value& value) {
    if (std::holds_alternative<std::string>(model)) return to_text(value);
    if (std::holds_alternative<bool>(model)) return is_true(value);
    if (const std::optional<double> number = to_number(value)) return *number;
    return std::nullopt;
}

double as_shown(double number) {
    return std::abs(number) < 1e9 ? std::round(number * 1e6) / 1e6 : number;
}

}  // namespace kibun
