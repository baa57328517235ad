// The `@` lines: their names, and a line cut into its name and its value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace kibun::syntax {

enum class Attribute : std::uint8_t {
    var,
    temp,
    function,
    stimulus,
    genres,
    pos,
    arguments,
    resource,
    table,
    lines,
    index,
    sequential,
    style,
    from,
    standard_only,
    then,
    next,
    expect,
    after,
    cancel,
    id,
    condition,
    local,
    action,
    each,
    columns,
    weight,
    first,
    priority,
    mood,
    keys,
    and_any,
    and_all,
    not_any,
    not_all,
    position,
    cooldown,
    chance,
    on,
    section,
    depth,
    role,
    preference,
    effort,
    to,
    whole_word,
    whole_message,
    question,
    off,
    prevent_recursion,
    exclude_recursion,
    once,
    always,
    risky,
    disgusting,
};

struct AttributeName {
    enum class Takes : std::uint8_t { nothing, value, either };
    enum class Scope : std::uint8_t {
        ghost,    ///< It declares a name, or says what the block is.
        variant,  ///< It says how the variant's lines are read.
        entry,    ///< A gate, an effect, or the variant's place among the others.
        step,     ///< It runs where it stands among the lines of speech.
    };

    Attribute attribute;
    Bilingual name;  ///< Folded.
    Scope scope;
    Takes takes;
    std::string_view example;
    std::string_view only_in{};
};

std::span<const AttributeName> attribute_names();

struct AttributeLine {
    explicit AttributeLine(const Line& source);

    Line line;
    std::string_view name;
    std::string_view value;
    const AttributeName* known = nullptr;

    [[nodiscard]] bool is(Attribute attribute) const { return known != nullptr && known->attribute == attribute; }
    [[nodiscard]] bool is_step() const { return known != nullptr && known->scope == AttributeName::Scope::step; }
    /// The value without a comment.
    [[nodiscard]] std::string_view bare() const { return without_comment(value); }
    /// Throws Mistake if the name is unknown, or the value is missing or unwanted.
    void check() const;

    // These are for a known attribute, and throw `malformed()`.
    [[nodiscard]] Mistake malformed() const;
    [[nodiscard]] double number(double lowest, double highest) const;
    [[nodiscard]] int integer(int lowest, int highest) const;
    /// The value as a list of keys, without their quotes.
    [[nodiscard]] std::vector<std::string_view> keys() const;
};

}  // namespace kibun::syntax
