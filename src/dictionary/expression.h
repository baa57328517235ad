// A compiled expression: the syntax tree with every name resolved. The evaluator, the gate index and the lints all read
// this one tree. `hour < 5 and bag[item]` is
//
//   all
//     compare(less)
//       builtin hour
//       constant 5
//     index
//       variable bag
//       local item
//
// All nodes lie in Dictionary::nodes, with the children of each side by side.
#pragma once

#include <cstdint>

#include "base/diagnostic.h"

namespace kibun {

enum class Operation : std::uint8_t {
    // The operand says which.
    constant,
    variable,
    builtin,
    heard_value,
    gauge,
    reference,
    alias,
    local,
    argument,
    block,  ///< Only as the first child of a function that takes one.

    list,
    map,        ///< Keys and values in turn.
    selection,  ///< Operand: a local. Children: the list, the item, perhaps a condition.
    range,
    index,
    negative,
    opposite,
    chain,    ///< Each child after the first has a joiner.
    compare,  ///< Function: a Comparison.
    all,
    any,
    choose,  ///< A condition, and then one or two branches.
    call,    ///< Operand: one of the author's functions.

    // Function: a member of that family in functions.h. Operand: what its Subject names.
    number_function,
    text_function,
    list_function,
    edit,
    query,
    action,

    assign,  ///< The place and the value, which has a joiner for `+=` and its kin.
    bind,    ///< Gives the local that is its operand a value, and is true.
    sequence,
};

enum class Arithmetic : std::uint8_t { none, add, subtract, multiply, divide, modulo, join };

enum class Comparison : std::uint8_t { equal, not_equal, greater, greater_equal, less, less_equal, contains, in };

struct Node {
    Operation operation = Operation::constant;
    std::uint8_t function = 0;
    Arithmetic joiner = Arithmetic::none;
    Id operand = 0;
    Id first_child = 0;
    Id child_count = 0;

    template <typename Family>
    [[nodiscard]] Family as() const {
        return static_cast<Family>(function);
    }
};

/// Something with a name that has a value: a variable, a built-in, a gauge and so on.
struct Named {
    Operation operation = Operation::variable;
    Id operand = 0;

    auto operator<=>(const Named&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads it.
    [[nodiscard]] Node node() const { return {operation, 0, Arithmetic::none, operand}; }
};

template <typename Which>
constexpr Named named(Operation operation, Which which) {
    return {operation, static_cast<Id>(which)};
}

struct Expression {
    Id root = no_id;
    Location where;

    explicit operator bool() const { return root != no_id; }
};

}  // namespace kibun
