#include "dictionary/value.h"

#include <algorithm>
#include <cmath>
#include <new>

#include "text/characters.h"
#include "text/fold.h"
#include "text/name_table.h"
#include "text/strings.h"

namespace kibun {

Value::Body* Value::make_text(std::string_view text) {
    if (text.empty()) return nullptr;
    void* const place = ::operator new(sizeof(Body) + text.size());
    text.copy(static_cast<char*>(place) + sizeof(Body), text.size());
    return new (place) Body{static_cast<std::uint32_t>(text.size())};
}

void Value::destroy(Body* body) {
    if (body->depth > 0) return delete static_cast<Items*>(body);
    if (body->folded != body) ::operator delete(body->folded);
    ::operator delete(body);
}

Value::Value(Kind kind, std::vector<Value> keys, std::vector<Value> items) : kind_(kind) {
    std::uint64_t bytes = 0;
    int depth = 0;
    for (const std::vector<Value>* values : {&keys, &items}) {
        for (const Value& value : *values) {
            bytes += value.bytes() + std::uint64_t{8};
            depth = std::max(depth, value.depth());
            outside_ |= value.outside_;
        }
    }
    // Sharing lets a list claim more than there is memory. Any limit lies far below this.
    const auto counted = static_cast<std::uint32_t>(std::min<std::uint64_t>(bytes, 1U << 30));
    body_ = new Items{{counted, 1, depth + 1}, std::move(keys), std::move(items)};
}

Value Value::list(std::vector<Value> items) {
    return {Kind::list, {}, std::move(items)};
}

Value Value::map(std::vector<Value> keys, std::vector<Value> items) {
    return {Kind::map, std::move(keys), std::move(items)};
}

std::string_view Value::folded() const {
    if (text().empty()) return {};
    if (body_->folded == nullptr) {
        const std::string made = fold(text());
        body_->folded = made == text() ? body_.get() : make_text(made);
    }
    return body_->folded->text();
}

Value Value::marked(bool outside) const {
    if (!has_items()) {
        Value same = *this;
        same.outside_ = outside && is(Kind::text);
        return same;
    }
    const auto all = [&](std::span<const Value> values) {
        std::vector<Value> made;
        made.reserve(values.size());
        for (const Value& value : values) made.push_back(value.marked(outside));
        return made;
    };
    return {kind_, all(keys()), all(items())};
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_ || outside_ != other.outside_ || number_ != other.number_) return false;
    if (body_.get() == other.body_.get()) return true;
    const auto same = [](std::span<const Value> these, std::span<const Value> those) {
        return std::equal(these.begin(), these.end(), those.begin(), those.end());
    };
    return text() == other.text() && same(keys(), other.keys()) && same(items(), other.items());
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
    return value.is(Value::Kind::text) ? value : Value(to_text(value), value.is_outside());
}

std::optional<double> to_number(const Value& value) {
    if (value.is(Value::Kind::text)) return parse_number(value.text());
    return value.has_items() ? std::nullopt : std::optional(value.number());
}

bool is_true(const Value& value) {
    if (value.text().empty()) return value.number() != 0 || !value.items().empty();
    if (const std::optional<double> number = parse_number(value.text())) return *number != 0;
    return !equal_ignoring_case(value.text(), "false");
}

bool are_equal(const Value& a, const Value& b) {
    using enum Value::Kind;
    if (a.is(text) && b.is(text)) return a.text() == b.text();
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
