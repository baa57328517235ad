#include <algorithm>
#include <cmath>

#include "interpreter/invocation.h"
#include "text/strings.h"
#include "text/typed_date.h"

namespace kibun {
namespace {

Value random_number(const Invocation& call) {
    const bool between = call.arguments.size() == 2;
    const double last = std::floor(call.number(between ? 1 : 0));
    const double first = between ? std::floor(call.number(0)) : 0;
    const double span = between ? std::abs(last - first) + 1 : std::max(last, 1.0);
    return (between ? std::min(first, last) : 0) + std::floor(call.random.fraction() * span);
}

/// Over the arguments, or over the items of the only one. Nothing if there are none.
template <typename Fold>
Value folded_over(const Invocation& call, Fold fold) {
    const std::span<const Value> all = call.arguments.size() == 1 ? call.items(0) : call.arguments;
    call.spend(all.size());
    std::optional<double> total;
    for (const Value& each : all) {
        const double number = need_number(each, call.where);
        total = total ? fold(*total, number) : number;
    }
    return total ? Value(*total) : Value();
}

Value day_number(const Invocation& call) {
    std::string text = call.text(0);
    for (std::size_t index = 1; index < call.arguments.size(); ++index) text.append("/") += call.text(index);
    const std::optional<Day> day = parse_date(trim(text), day_of(call.context.turn.now));
    return day ? number_value(*day) : Value();
}

}  // namespace

Value apply(NumberFunction function, const Invocation& call) {
    switch (function) {
        case NumberFunction::random: return random_number(call);
        case NumberFunction::min: return folded_over(call, [](double a, double b) { return std::min(a, b); });
        case NumberFunction::max: return folded_over(call, [](double a, double b) { return std::max(a, b); });
        case NumberFunction::sum: return folded_over(call, std::plus()).number();
        case NumberFunction::abs: return std::abs(call.number(0));
        case NumberFunction::floor: return std::floor(call.number(0));
        case NumberFunction::round: return std::round(call.number(0));
        case NumberFunction::number:
            return (call[0].is(Value::Kind::nothing) ? std::nullopt : to_number(call[0])).value_or(call.number(1));
        case NumberFunction::date: break;
    }
    return day_number(call);
}

}  // namespace kibun
