#include "dictionary/guards.h"

#include <algorithm>
#include <limits>
#include <map>

#include "dictionary/dictionary.h"

namespace kibun {
namespace {

struct Guard {
    Op watched;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// Equal values get the same place. Text that spells no number is placed by its hash.
double place_of(const Value& value) {
    const std::optional<double> number = to_number(value);
    return number ? as_shown(*number) : spread(hash_text(std::get<std::string>(value)));
}

bool can_guard(const Dictionary& dictionary, Op load) {
    if (load.code == Code::builtin) return static_cast<Builtin>(load.operand) <= Builtin::dayofweek;
    // True equals every number but 0, which is no range.
    return load.code == Code::variable && !dictionary.variables[load.operand].loose &&
           !std::holds_alternative<bool>(dictionary.variables[load.operand].initial);
}

/// Narrows the guard by `value comparison constant`. False if the operations are anything else.
bool read_comparison(const Dictionary& dictionary, std::span<const Op> ops, std::optional<Guard>& guard) {
    if (ops.size() < 3 || ops[0].code > Code::reference || ops[1].code != Code::constant || ops[2].code < Code::equal ||
        ops[2].code > Code::contains)
        return false;
    const Code code = ops[2].code;
    const Value& constant = dictionary.constants[ops[1].operand];
    if (!can_guard(dictionary, ops[0]) || code == Code::not_equal || code == Code::contains ||
        std::holds_alternative<bool>(constant))
        return true;
    if (!guard) guard = Guard{ops[0]};
    if (guard->watched != ops[0]) return true;
    if (code != Code::less && code != Code::less_equal) guard->low = std::max(guard->low, place_of(constant));
    if (code != Code::greater && code != Code::greater_equal) guard->high = std::min(guard->high, place_of(constant));
    return true;
}

/// From the conditions that are comparisons joined by `and`, and nothing else.
std::optional<Guard> guard_of(const Dictionary& dictionary, const Entry& entry) {
    std::optional<Guard> guard;
    for (const Expression& condition : entry.conditions) {
        std::optional<Guard> narrowed = guard;
        std::span<const Op> rest = condition.ops;
        if (!read_comparison(dictionary, rest, narrowed)) continue;
        rest = rest.subspan(3);
        while (rest.size() >= 5 && rest[0].code == Code::and_jump && rest[4].code == Code::to_truth &&
               read_comparison(dictionary, rest.subspan(1), narrowed)) {
            rest = rest.subspan(5);
        }
        if (rest.empty()) guard = narrowed;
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
    std::map<std::pair<Code, Id>, std::size_t> places;
    for (const Id variant : variants) {
        const std::optional<Guard> guard = guard_of(dictionary, dictionary.entry_of(variant));
        if (!guard) {
            index.unguarded.push_back(variant);
            continue;
        }
        const auto [place, added] =
            places.try_emplace({guard->watched.code, guard->watched.operand}, index.guards.size());
        if (added) index.guards.emplace_back(guard->watched);
        index.guards[place->second].add(guard->low, guard->high, variant);
    }
    if (index.unguarded.size() > variants.size() / 2) return std::nullopt;
    for (Guards& guards : index.guards) guards.finish();
    return index;
}

}  // namespace kibun
