// What words are worth to the mood: those heard, those that fill slots, and those in literal text.
#pragma once

#include <optional>
#include <string_view>

#include "mind/mind.h"

namespace kibun {

/// Makes a message the one that the turn answers, and changes nothing else.
const Heard& understand(const Mind& mind, Turn& turn, std::string_view text);

/// The same, and takes it in: its topics, the feelings that it stirs, and its place among the recent messages.
const Heard& hear(Mind& mind, Turn& turn, std::string_view text);

void value_literal(const Mind& mind, Turn& turn, std::string_view text);

/// Counts what a base SHIORI has said as this turn's speech: its words' values, and their topics.
void overhear(const Mind& mind, Turn& turn, std::string_view text);

/// The word for a slot, counted as used in this reply. UNDEFINED_WORD if the pool is empty.
Value fill_slot(Mind& mind, Turn& turn, const Pool& pool, Location where);

/// A taught word is outside text.
Value word_as_value(const Dictionary& dictionary, Id word);

/// What the words add up to, each flipped if it is negated.
std::int64_t worth_of(const WordTable& words, std::span<const FoundWord> found);

}  // namespace kibun
