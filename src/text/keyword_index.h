// Finds every key of a large set in one pass over a text.
//
// It is a trie that stores no nodes. The hash of each prefix of each key sets one bit of a filter, and the hash of each
// whole key sets the bit beside it. From each character the search extends a hash for as long as the first bit is set,
// and looks in the table of keys only where the second is. A false bit costs time, never a wrong answer. So the cost
// depends on the text and not on the number of keys, and building takes one table insertion for each key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/name_table.h"

namespace kibun {

struct KeyMatch {
    Id begin;
    Id end;
    Id key;

    bool operator==(const KeyMatch&) const = default;
};

class KeywordIndex {
public:
    /// Takes folded, non-empty text. Equal keys get the same number.
    Id add(std::string_view key) { return keys_.add(key); }
    void reserve(std::size_t count, std::size_t bytes) { keys_.reserve(count, bytes); }
    /// Call once, after the last `add` and before any search.
    void finish();

    /// Every occurrence, overlaps included, by start and then by length.
    [[nodiscard]] std::vector<KeyMatch> find_all(std::string_view folded) const;
    [[nodiscard]] const NameTable& keys() const { return keys_; }

private:
    [[nodiscard]] std::size_t cell_of(std::uint32_t hash) const {
        return static_cast<std::size_t>(std::uint64_t{hash} * (filter_.size() * 4) >> 32);
    }

    NameTable keys_;
    std::vector<std::uint8_t> filter_;  ///< Four cells of two bits in each byte.
    std::size_t longest_ = 0;
};

}  // namespace kibun
