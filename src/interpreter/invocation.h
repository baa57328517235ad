// One call of one of the language's own functions, with its arguments worked out. Each family has a file of its own.
#pragma once

#include <span>

#include "dictionary/functions.h"
#include "interpreter/context.h"

namespace kibun {

struct Invocation {
    Context& context;
    const CallFrame& frame;
    std::span<const Value> arguments;
    /// What its Subject names. A block is here too, and not among the arguments.
    Id subject;
    Location where;
    Random& random;
    bool in_gate;

    /// Nothing if there are not so many.
    [[nodiscard]] const Value& operator[](std::size_t index) const;
    [[nodiscard]] std::string text(std::size_t index) const { return to_text((*this)[index]); }
    // These throw Mistake for a value of another kind, as `need_number` and its kin do.
    [[nodiscard]] double number(std::size_t index) const;
    [[nodiscard]] std::span<const Value> items(std::size_t index) const;
    [[nodiscard]] std::ptrdiff_t whole(std::size_t index) const;

    /// Text that is from outside if any argument is.
    [[nodiscard]] Value derived(std::string_view text) const;
    void spend(std::size_t amount) const { context.turn.spend(amount, where); }
};

// All of these throw Mistake, or Refusal at a limit.
Value apply(NumberFunction function, const Invocation& call);
Value apply(TextFunction function, const Invocation& call);
Value apply(ListFunction function, const Invocation& call);
/// Not `speech`, which is the composer's.
Value apply(Query function, const Invocation& call);
void apply(Action function, const Invocation& call);
/// Changes `whole`, and gives what the call is worth.
Value apply(Edit function, Value& whole, const Invocation& call);

double need_number(const Value& value, Location where);
/// Rounded down, and within a billion of 0.
std::ptrdiff_t need_whole(const Value& value, Location where);
/// What is false counts as an empty list.
std::span<const Value> need_items(const Value& value, Location where);
/// Counts from the end if it is negative. Nothing if there is no such place among so many.
std::optional<std::size_t> place_among(std::ptrdiff_t position, std::size_t count);
/// The part of so many that `substring` and `slice` take, as its start and its length.
std::pair<std::size_t, std::size_t> part_among(const Invocation& call, std::size_t count);

/// `whole[key]`: an item of a list or a map, or a character of text.
Value item_of(const Value& whole, const Value& key, Location where);
/// `whole` after `whole[key] = item`.
Value with_item(const Value& whole, const Value& key, Value item, Location where);
/// Whether it is an item of the list, a key of the map, or a part of the text.
bool is_within(const Value& part, const Value& whole);

}  // namespace kibun
