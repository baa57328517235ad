#include "dictionary/value.h"

#include <algorithm>
#include <cmath>

#include "text/characters.h"
#include "text/name_table.h"
#include "text/strings.h"

namespace kibun {

struct Value::Items {
    std::vector<Value> keys;
    std::vector<Value> items;
    std::size_t bytes = 0;
    int depth = 1;
};

Value::Value(Kind kind, std::vector<Value> keys, std::vector<Value> items) : kind_(kind) {
    Items made{std::move(keys), std::move(items)};
    for (const std::vector<Value>* values : {&made.keys, &made.items}) {
        for (const Value& value : *values) {
            made.bytes += value.bytes() + 8;
            made.depth = std::max(made.depth, value.depth() + 1);
            outside_ |= value.outside_;
        }
    }
    held_ = std::make_shared<const Items>(std::move(made));
}

Value Value::list(std::vector<Value> items) {
    return {Kind::list, {}, std::move(items)};
}

Value Value::map(std::vector<Value> keys, std::vector<Value> items) {
    return {Kind::map, std::move(keys), std::move(items)};
}

const Value::Items* Value::held_items() const {
    return has_items() ? std::get<std::shared_ptr<const Items>>(held_).get() : nullptr;
}

std::span<const Value> Value::items() const {
    return has_items() ? held_items()->items : std::span<const Value>();
}

std::span<const Value> Value::keys() const {
    return has_items() ? held_items()->keys : std::span<const Value>();
}

std::size_t Value::bytes() const {
    return has_items() ? held_items()->bytes : text().size();
}

int Value::depth() const {
    return has_items() ? held_items()->depth : 0;
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_ || outside_ != other.outside_) return false;
    if (held_ == other.held_) return true;
    return has_items() && held_items()->keys == other.held_items()->keys &&
           held_items()->items == other.held_items()->items;
}

Value map_of_pairs(std::span<const Value> pairs) {
    NameTable places;
    std::vector<Value> keys;
    std::vector<Value> items;
    for (; pairs.size() >= 2; pairs = pairs.subspan(2)) {
        Value key = as_text(pairs[0]);
        const Id place = places.add(key.text());
        if (place == keys.size()) keys.push_back(std::move(key));
        items.resize(keys.size());
        items[place] = pairs[1];
    }
    return Value::map(std::move(keys), std::move(items));
}

std::string to_text(const Value& value) {
    switch (value.kind()) {
        case Value::Kind::nothing:
        case Value::Kind::text: return std::string(value.text());
        case Value::Kind::number: return format_number(value.number());
        case Value::Kind::truth: return value.number() != 0 ? "true" : "false";
        case Value::Kind::list:
        case Value::Kind::map: break;
    }
    std::string all;
    bool japanese = false;
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        std::string item = to_text(value.items()[index]);
        if (value.is(Value::Kind::map)) item.insert(0, ": ").insert(0, value.keys()[index].text());
        japanese = japanese || has_japanese(item);
        all.append(index == 0 ? "" : japanese ? "、" : ", ") += item;
    }
    return all;
}

Value as_text(const Value& value) {
    return {to_text(value), value.is_outside()};
}

std::optional<double> to_number(const Value& value) {
    if (value.is(Value::Kind::text)) return parse_number(value.text());
    return value.has_items() ? std::nullopt : std::optional(value.number());
}

bool is_true(const Value& value) {
    if (value.has_items()) return !value.items().empty();
    if (const std::optional<double> number = to_number(value)) return *number != 0;
    return !value.text().empty() && !equal_ignoring_case(value.text(), "false");
}

bool are_equal(const Value& a, const Value& b) {
    using enum Value::Kind;
    const auto either_is = [&](Value::Kind kind) { return a.is(kind) || b.is(kind); };
    if (either_is(truth)) return is_true(a) == is_true(b);
    if (a.has_items() || b.has_items()) {
        const auto same = [](std::span<const Value> these, std::span<const Value> those) {
            return std::equal(these.begin(), these.end(), those.begin(), those.end(), are_equal);
        };
        return (a.kind() == b.kind() || either_is(nothing)) && same(a.keys(), b.keys()) && same(a.items(), b.items());
    }
    if (!either_is(number)) return a.text() == b.text();
    const std::optional<double> first = to_number(a);
    const std::optional<double> second = to_number(b);
    return first && second && as_shown(*first) == as_shown(*second);
}

std::optional<Value> convert_like(const Value& model, const Value& value) {
    if (model.kind() == value.kind()) return value;
    switch (model.kind()) {
        case Value::Kind::nothing: return value;
        case Value::Kind::text: return as_text(value);
        case Value::Kind::truth: return is_true(value);
        case Value::Kind::number: return to_number(value);
        case Value::Kind::list:
        case Value::Kind::map: break;
    }
    if (!value.is(Value::Kind::nothing)) return std::nullopt;
    return model.is(Value::Kind::list) ? Value::list({}) : Value::map({}, {});
}

double as_shown(double number) {
    return std::abs(number) < 1e9 ? std::round(number * 1e6) / 1e6 : number;
}

}  // namespace kibun
