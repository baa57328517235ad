// What words are worth to the mood: those heard, those that fill slots, and those in literal text.
#pragma once

#include <optional>
#include <string_view>

#include "mind/mind.h"

namespace kibun {

/// Takes in a message: its worth, its topics, the feelings that it stirs, and its place among the recent messages.
void hear(Mind& mind, Turn& turn, std::string_view text);

void value_literal(Mind& mind, Turn& turn, std::string_view text);

/// The word for a slot, counted as used in this reply. UNDEFINED_WORD if the pool is empty.
std::string_view fill_slot(Mind& mind, Turn& turn, const Pool& pool);

/// The first word of the pool in the message being answered, unless it was negated. Empty if there is none.
std::string_view heard_word(const Mind& mind, const Turn& turn, const Pool& pool);

}  // namespace kibun
