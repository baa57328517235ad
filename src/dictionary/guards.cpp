#include "dictionary/guards.h"

#include <algorithm>
#include <limits>
#include <map>

#include "dictionary/bounds.h"
#include "dictionary/builtins.h"

namespace kibun {
namespace {

struct Guard {
    Named watched;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// Equal values get the same place. Text that spells no number is placed by its hash.
double place_of(const Value& value) {
    const std::optional<double> number = to_number(value);
    return number ? as_shown(*number) : spread(hash_text(value.text()));
}

bool can_guard(const Dictionary& dictionary, Named value) {
    if (value.operation == Operation::builtin)
        return traits_of(static_cast<Builtin>(value.operand)).has(BuiltinTraits::steady);
    // True equals every number but 0, which is no range.
    if (value.operation == Operation::heard_value) return value != named(Operation::heard_value, HeardValue::negated);
    if (value.operation != Operation::variable) return false;
    const Variable& variable = dictionary.variables[value.operand];
    return !variable.loose && (variable.initial.is(Value::Kind::number) || variable.initial.is(Value::Kind::text));
}

/// By the first value that its conditions bound.
std::optional<Guard> guard_of(const Dictionary& dictionary, const Entry& entry) {
    std::optional<Guard> guard;
    for (const Bound& bound : bounds_of(dictionary, entry).bounds) {
        if (!can_guard(dictionary, bound.value) || bound.limit.is(Value::Kind::truth)) continue;
        if (!guard) guard = Guard{bound.value};
        if (guard->watched != bound.value) continue;
        if (bound.is_lower()) guard->low = std::max(guard->low, place_of(bound.limit));
        if (bound.is_upper()) guard->high = std::min(guard->high, place_of(bound.limit));
    }
    return guard;
}

}  // namespace

void Guards::finish() {
    std::stable_sort(ranges_.begin(), ranges_.end(), [](const Range& a, const Range& b) {
        return std::pair(a.low, a.high) < std::pair(b.low, b.high);
    });
    for (std::size_t index = 1; index < ranges_.size(); ++index) {
        ranges_[index].highest_so_far = std::max(ranges_[index].high, ranges_[index - 1].highest_so_far);
    }
}

void Guards::find(const Value& value, std::size_t most, std::vector<Id>& variants) const {
    const double place = place_of(value);
    auto range =
        std::partition_point(ranges_.begin(), ranges_.end(), [&](const Range& each) { return each.low <= place; });
    while (variants.size() <= most && range != ranges_.begin() && (--range)->highest_so_far >= place) {
        if (range->high >= place) variants.push_back(range->variant);
    }
}

std::optional<GuardedTier> index_guards(const Dictionary& dictionary, Id tier) {
    constexpr std::size_t fewest_worth_indexing = 32;
    const std::span<const Id> variants = dictionary.tier_variants[tier];
    if (dictionary.tiers[tier].keyed || variants.size() - dictionary.tiers[tier].ungated < fewest_worth_indexing)
        return std::nullopt;

    GuardedTier index;
    std::map<Named, std::size_t> places;
    for (const Id variant : variants) {
        const std::optional<Guard> guard = guard_of(dictionary, dictionary.entry_of(variant));
        if (!guard) {
            index.unguarded.push_back(variant);
            continue;
        }
        const auto [place, added] = places.try_emplace(guard->watched, index.guards.size());
        if (added) index.guards.emplace_back(guard->watched);
        index.guards[place->second].add(guard->low, guard->high, variant);
    }
    if (index.unguarded.size() > variants.size() / 2) return std::nullopt;
    for (Guards& guards : index.guards) guards.finish();
    return index;
}

}  // namespace kibun
