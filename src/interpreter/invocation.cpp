#include "interpreter/invocation.h"

#include <algorithm>
#include <cmath>

#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "text/strings.h"

namespace kibun {

double need_number(const Value& value, Location where) {
    if (const std::optional<double> number = to_number(value)) return *number;
    throw Mistake(problem::not_a_number, where, shorten(to_text(value), 20));
}

std::ptrdiff_t need_whole(const Value& value, Location where) {
    return static_cast<std::ptrdiff_t>(std::clamp(std::floor(need_number(value, where)), -1e9, 1e9));
}

std::span<const Value> need_items(const Value& value, Location where) {
    if (!value.has_items() && is_true(value)) throw Mistake(problem::wrong_kind, where, shorten(to_text(value), 20));
    return value.items();
}

const Value& Invocation::operator[](std::size_t index) const {
    static const Value nothing;
    return index < arguments.size() ? arguments[index] : nothing;
}

double Invocation::number(std::size_t index) const {
    return need_number((*this)[index], where);
}

std::ptrdiff_t Invocation::whole(std::size_t index) const {
    return need_whole((*this)[index], where);
}

std::span<const Value> Invocation::items(std::size_t index) const {
    return need_items((*this)[index], where);
}

Value Invocation::derived(std::string_view text) const {
    return {text, std::any_of(arguments.begin(), arguments.end(), [](const Value& each) { return each.is_outside(); })};
}

std::optional<std::size_t> place_among(std::ptrdiff_t position, std::size_t count) {
    const auto place =
        static_cast<std::size_t>(position < 0 ? position + static_cast<std::ptrdiff_t>(count) : position);
    return place < count ? std::optional(place) : std::nullopt;
}

std::pair<std::size_t, std::size_t> part_among(const Invocation& call, std::size_t count) {
    const auto size = static_cast<std::ptrdiff_t>(count);
    const std::ptrdiff_t start = std::clamp<std::ptrdiff_t>(call.whole(1) + (call.whole(1) < 0 ? size : 0), 0, size);
    const std::ptrdiff_t length = call.arguments.size() > 2 ? call.whole(2) : size;
    return {static_cast<std::size_t>(start),
            static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(length, 0, size - start))};
}

}  // namespace kibun
