#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/problems/language.h"
#include "interpreter/invocation.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Values = std::vector<Value>;

Values copy_of(std::span<const Value> values) {
    return {values.begin(), values.end()};
}

std::optional<std::size_t> place_of_key(const Value& map, const Value& key) {
    const Value wanted = as_text(key);
    const std::string_view text = wanted.text();
    const std::span<const Value> keys = map.keys();
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const Value& each) { return each.text() == text; });
    return found == keys.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - keys.begin()));
}

std::optional<std::size_t> place_of_item(const Value& list, const Value& item) {
    const std::span<const Value> items = list.items();
    const auto found = std::find_if(items.begin(), items.end(), [&](const Value& each) {
        const bool texts = each.is(Value::Kind::text) && item.is(Value::Kind::text);
        return texts ? each.text() == item.text() : are_equal(each, item);
    });
    return found == items.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - items.begin()));
}

Value position_of(const Invocation& call) {
    call.spend(call[0].bytes() * (1 + call[1].bytes() / 256));
    if (call[0].has_items()) {
        const auto place =
            call[0].is(Value::Kind::map) ? place_of_key(call[0], call[1]) : place_of_item(call[0], call[1]);
        return place ? number_value(*place) : -1.0;
    }
    const FoldedText text(call.text(0));
    const std::size_t at = text.folded().find(as_text(call[1]).folded());
    return at == std::string_view::npos ? -1.0 : number_value(count_chars(text.original(0, at)));
}

/// The same list or map, in this order.
Value reordered(const Value& whole, const std::vector<std::size_t>& order) {
    Values keys;
    Values items;
    for (const std::size_t place : order) {
        if (whole.is(Value::Kind::map)) keys.push_back(whole.keys()[place]);
        items.push_back(whole.items()[place]);
    }
    return whole.is(Value::Kind::map) ? Value::map(std::move(keys), std::move(items)) : Value::list(std::move(items));
}

/// Numbers come first, by size, and then text, by its folded spelling. A map goes by its values.
void sort_places(const Invocation& call, std::vector<std::size_t>& order) {
    std::vector<std::tuple<bool, double, std::string>> ranks;
    for (const Value& item : call[0].items()) {
        const Value& by = call.arguments.size() > 1 ? item_of(item, call[1], call.where)
                          : item.items().empty()    ? item
                                                    : item.items().front();
        const std::optional<double> number = to_number(by);
        ranks.emplace_back(!number, number.value_or(0), number ? std::string() : fold(to_text(by)));
    }
    call.spend(4 * call[0].bytes());
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
}

Value rearranged(ListFunction function, const Invocation& call) {
    std::vector<std::size_t> order(call.items(0).size());
    call.spend(8 * order.size());
    std::iota(order.begin(), order.end(), 0);
    if (function == ListFunction::sort) sort_places(call, order);
    if (function == ListFunction::reverse) std::reverse(order.begin(), order.end());
    for (std::size_t left = order.size(); function == ListFunction::shuffle && left > 1; --left)
        std::swap(order[left - 1], order[call.random.below(left)]);
    if (function == ListFunction::slice) {
        const auto [start, length] = part_among(call, order.size());
        order.resize(length);
        std::iota(order.begin(), order.end(), start);
    }
    return reordered(call[0], order);
}

Value picked(const Invocation& call) {
    const bool one_list = call.arguments.size() == 1 && (call[0].has_items() || call[0].is(Value::Kind::nothing));
    const std::span<const Value> all = !one_list                      ? call.arguments
                                       : call[0].is(Value::Kind::map) ? call[0].keys()
                                                                      : call[0].items();
    return all.empty() ? Value() : all[call.random.below(all.size())];
}

/// At most so many of those whose first cell is the key.
Values rows_of(const Invocation& call, std::size_t most) {
    const Value key = as_text(call[1]);
    call.spend(call.items(0).size());
    Values rows;
    for (const Value& row : call.items(0)) {
        const Value& first = row.items().empty() ? row : row.items().front();
        if (!(first.is(Value::Kind::text) ? first.text() == key.text() : are_equal(first, call[1]))) continue;
        rows.push_back(row.has_items() ? row : Value::list({row}));
        if (rows.size() == most) break;
    }
    return rows;
}

Value without(Value& whole, std::optional<std::size_t> place) {
    if (!place) return {};
    Value removed = whole.items()[*place];
    std::vector<std::size_t> order(whole.items().size());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + static_cast<std::ptrdiff_t>(*place));
    whole = reordered(whole, order);
    return removed;
}

/// A key of a map. In a list, a number is a position, and anything else is the item itself if that is there.
std::optional<std::size_t> place_to_remove(const Value& whole, const Value& which, Location where) {
    if (whole.is(Value::Kind::map)) return place_of_key(whole, which);
    const std::optional<std::size_t> same = which.is(Value::Kind::number) ? std::nullopt : place_of_item(whole, which);
    if (same || !to_number(which) || which.is(Value::Kind::nothing)) return same;
    return place_among(need_whole(which, where), whole.items().size());
}

}  // namespace

Value item_of(const Value& whole, const Value& key, Location where) {
    if (whole.is(Value::Kind::nothing)) return {};
    if (whole.has_items()) {
        const auto place = whole.is(Value::Kind::map) ? place_of_key(whole, key)
                                                      : place_among(need_whole(key, where), whole.items().size());
        return place ? whole.items()[*place] : Value();
    }
    const std::u32string letters = to_code_points(to_text(whole));
    const std::optional<std::size_t> place =
        letters.empty() ? std::nullopt : place_among(need_whole(key, where), letters.size());
    std::string letter;
    if (place) append_char(letter, letters[*place]);
    return place ? Value(letter, whole.is_outside()) : Value();
}

Value with_item(const Value& whole, const Value& key, Value item, Location where) {
    Values items = copy_of(whole.items());
    if (whole.is(Value::Kind::list)) {
        const std::ptrdiff_t position = need_whole(key, where);
        if (position == static_cast<std::ptrdiff_t>(items.size())) items.emplace_back();
        const std::optional<std::size_t> place = place_among(position, items.size());
        if (!place) throw Mistake(problem::no_such_position, where, to_text(key), std::to_string(items.size()));
        items[*place] = std::move(item);
        return Value::list(std::move(items));
    }
    if (!whole.is(Value::Kind::map) && !whole.is(Value::Kind::nothing))
        throw Mistake(problem::wrong_kind, where, shorten(to_text(whole), 20));
    Values keys = copy_of(whole.keys());
    const std::size_t place = place_of_key(whole, key).value_or(keys.size());
    if (place == keys.size()) keys.push_back(as_text(key));
    items.resize(keys.size());
    items[place] = std::move(item);
    return Value::map(std::move(keys), std::move(items));
}

bool is_within(const Value& part, const Value& whole) {
    if (whole.is(Value::Kind::map)) return place_of_key(whole, part).has_value();
    if (whole.is(Value::Kind::list)) return place_of_item(whole, part).has_value();
    return has_part(as_text(whole).folded(), as_text(part).folded());
}

Value apply(ListFunction function, const Invocation& call) {
    switch (function) {
        case ListFunction::length:
            return number_value(call[0].has_items() ? call[0].items().size() : count_chars(as_text(call[0]).text()));
        case ListFunction::find: return position_of(call);
        case ListFunction::keys: call.spend(8 * call.items(0).size()); return Value::list(copy_of(call[0].keys()));
        case ListFunction::values: call.spend(8 * call.items(0).size()); return Value::list(copy_of(call[0].items()));
        case ListFunction::pick: return picked(call);
        case ListFunction::row: {
            const Values first = rows_of(call, 1);
            return first.empty() ? Value() : first.front();
        }
        case ListFunction::rows: return Value::list(rows_of(call, limits::list_items));
        case ListFunction::slice:
        case ListFunction::sort:
        case ListFunction::reverse:
        case ListFunction::shuffle: break;
    }
    return rearranged(function, call);
}

Value apply(Edit function, Value& whole, const Invocation& call) {
    const bool adds = function == Edit::push || function == Edit::insert;
    if (!whole.is(Value::Kind::list) && !whole.is(Value::Kind::nothing) && (adds || !whole.is(Value::Kind::map)))
        throw Mistake(problem::wrong_kind, call.where, shorten(to_text(whole), 20));
    Values items = adds ? copy_of(whole.items()) : Values();
    const auto size = static_cast<std::ptrdiff_t>(whole.items().size());
    switch (function) {
        case Edit::push: items.push_back(call[0]); break;
        case Edit::insert:
            items.insert(
                items.begin() + std::clamp<std::ptrdiff_t>(call.whole(0) + (call.whole(0) < 0 ? size : 0), 0, size),
                call[1]);
            break;
        case Edit::pop:
            if (call.arguments.empty()) return without(whole, place_among(-1, whole.items().size()));
            return without(whole, whole.is(Value::Kind::map) ? place_of_key(whole, call[0])
                                                             : place_among(call.whole(0), whole.items().size()));
        case Edit::remove:
            call.spend(whole.bytes());
            return without(whole, place_to_remove(whole, call[0], call.where));
    }
    whole = Value::list(std::move(items));
    return {};
}

}  // namespace kibun
