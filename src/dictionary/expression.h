// A compiled expression: operations on a stack, with every name already resolved.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

enum class Builtin : std::uint8_t {
    emotion,
    senti,
    username,
    year,
    month,
    day,
    hour,
    minute,
    second,
    dayofweek,
    input,
    reply,
    lore,
    // An author's variable, block or genre may take any name from here on, so adding one breaks no dictionary.
    selfname,
    keroname,
    day_count,
    topic,
    bored,
    talk_interval,
    part,
    partner,
    feeling,
    memory,
    memory_kind,
    memory_days,
    unexpected,
    usual_hour,
    away_hours,
    memory_valence,
    heard_value,
};

constexpr bool is_assignable(Builtin builtin) {
    return builtin == Builtin::senti || builtin == Builtin::username || builtin == Builtin::talk_interval ||
           builtin == Builtin::topic || builtin == Builtin::day_count;
}

struct BuiltinName {
    Builtin builtin;
    bool reserved;  ///< Wins over an author's names.
};
/// Takes a folded name in either language.
std::optional<BuiltinName> builtin_named(std::string_view folded);
std::vector<std::string_view> builtin_names();
std::string_view name_of(Builtin builtin);
/// The number in `reference3`.
std::optional<Id> reference_named(std::string_view folded);

enum class Code : std::uint8_t {
    // Each pushes what its operand names.
    constant,
    variable,
    builtin,
    gauge,
    reference,
    alias,
    active,
    heard,
    word,
    negate,
    logical_not,
    add,
    subtract,
    multiply,
    divide,
    modulo,
    equal,
    not_equal,
    greater,
    greater_equal,
    less,
    less_equal,
    contains,
    // If the top decides the result, it stays and the run jumps to the operand. Otherwise it is dropped.
    and_jump,
    or_jump,
    to_truth,
    // The two of `if`. The first drops the top, and jumps only if it was false.
    choose,
    jump,
    // Functions. The operand is the number of arguments.
    random,
    min,
    max,
    abs,
    floor,
    round,
    length,
    number,
    replace,
    saori,
    saori_value,
    present,
    // Statements. Each leaves the stack empty.
    store_variable,
    store_builtin,
    enable,
    disable,
    feel,
};

struct Op {
    Code code;
    Id operand = 0;

    bool operator==(const Op&) const = default;
};

struct Expression {
    std::vector<Op> ops;
    Location where;
};

}  // namespace kibun
