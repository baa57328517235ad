// Runs compiled expressions. A mistake at run time is reported to the turn, and costs only that expression.
#pragma once

#include <optional>

#include "interpreter/context.h"

namespace kibun {

class Composer;

/// The value of `${…}`, or the effect of `@do`. Nothing after a mistake.
std::optional<Value> evaluate(Composer& composer, CallFrame& frame, const Expression& expression);

/// Tests an `@if`. It changes nothing but the frame's locals, and gives the same answer until the state changes.
bool holds(Context& context, CallFrame& frame, const Expression& condition);

/// The value of a name outside any block, as a gate would see it.
Value read_named(Context& context, const Call& call, Named value);

/// What `@each` goes through: the items of a list, or the keys of a map. Throws Mistake for any other value.
std::span<const Value> items_to_repeat(const Value& source, Location where);

/// The block that a value names. Throws Mistake if it is outside text. `no_id` if there is none.
Id block_in(const Dictionary& dictionary, const Value& name, Location where);

}  // namespace kibun
