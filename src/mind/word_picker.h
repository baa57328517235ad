// Chooses the word for a slot, so that the ghost keeps to a topic until it tires of it.
#pragma once

#include <optional>
#include <span>

#include "dictionary/word_table.h"
#include "mind/random.h"
#include "mind/topics.h"

namespace kibun {

struct Pick {
    Id word;
    Id title;  ///< The one to remember it by.
    int step;  ///< 1 to 6.
};

/// `used` are the words already in this reply. Nothing if the pool is empty.
std::optional<Pick> pick_word(const WordTable& words, const Pool& pool, const TopicMemory& memory,
                              std::span<const Id> used, Random& random);

}  // namespace kibun
