#include "dictionary/bounds.h"

namespace kibun {
namespace {

bool is_named_value(const Node& node) {
    return node.operation == Operation::variable || node.operation == Operation::builtin ||
           node.operation == Operation::heard_value || node.operation == Operation::gauge;
}

/// The comparison that says the same with its sides swapped. Nothing if it bounds neither.
std::optional<Comparison> mirrored(Comparison comparison) {
    switch (comparison) {
        case Comparison::equal: return Comparison::equal;
        case Comparison::greater: return Comparison::less;
        case Comparison::greater_equal: return Comparison::less_equal;
        case Comparison::less: return Comparison::greater;
        case Comparison::less_equal: return Comparison::greater_equal;
        case Comparison::not_equal:
        case Comparison::contains:
        case Comparison::in: break;
    }
    return std::nullopt;
}

bool add_bound(const Dictionary& dictionary, const Node& value, Comparison comparison, const Node& limit, Bounds& all) {
    if (!is_named_value(value) || limit.operation != Operation::constant) return false;
    const Value& constant = dictionary.constants[limit.operand];
    if (!constant.has_items()) all.bounds.push_back({{value.operation, value.operand}, comparison, constant});
    return !constant.has_items();
}

/// False if it says something else as well.
bool add_bounds(const Dictionary& dictionary, const Node& node, Bounds& all) {
    const std::span<const Node> sides = dictionary.children_of(node);
    if (node.operation == Operation::all) {
        bool complete = true;
        for (const Node& side : sides) complete &= add_bounds(dictionary, side, all);
        return complete;
    }
    if (node.operation != Operation::compare) return false;
    const auto comparison = node.as<Comparison>();
    if (comparison == Comparison::in && sides[1].operation == Operation::range) {
        const std::span<const Node> ends = dictionary.children_of(sides[1]);
        return add_bound(dictionary, sides[0], Comparison::greater_equal, ends[0], all) &&
               add_bound(dictionary, sides[0], Comparison::less_equal, ends[1], all);
    }
    const std::optional<Comparison> mirror = mirrored(comparison);
    return mirror && (add_bound(dictionary, sides[0], comparison, sides[1], all) ||
                      add_bound(dictionary, sides[1], *mirror, sides[0], all));
}

}  // namespace

Bounds bounds_of(const Dictionary& dictionary, const Entry& entry) {
    Bounds all;
    for (const Expression& condition : entry.conditions)
        all.complete &= add_bounds(dictionary, dictionary.root_of(condition), all);
    return all;
}

}  // namespace kibun
