#include "text/keyword_index.h"

#include <algorithm>

#include "text/characters.h"

namespace kibun {
namespace {

constexpr unsigned prefix_bit = 1;
constexpr unsigned whole_bit = 2;

/// Extends `hash` by the character at `position`, which moves past it.
std::uint64_t hash_next_char(std::uint64_t hash, std::string_view text, std::size_t& position) {
    do {
        hash = hash_byte(hash, text[position++]);
    } while (position < text.size() && !starts_char(text[position]));
    return hash;
}

}  // namespace

void KeywordIndex::finish() {
    std::size_t bytes = 0;
    for (Id key = 0; key < keys_.size(); ++key) {
        bytes += keys_[key].size();
        longest_ = std::max(longest_, keys_[key].size());
    }
    filter_.assign(bytes / 2 + 256, 0);
    for (Id key = 0; key < keys_.size(); ++key) {
        const std::string_view text = keys_[key];
        std::uint64_t hash = empty_hash;
        for (std::size_t end = 0; end < text.size();) {
            hash = hash_next_char(hash, text, end);
            const std::size_t cell = cell_of(hash);
            filter_[cell / 4] |=
                static_cast<std::uint8_t>((end == text.size() ? whole_bit : prefix_bit) << cell % 4 * 2);
        }
    }
}

std::vector<KeyMatch> KeywordIndex::find_all(std::string_view folded) const {
    std::vector<KeyMatch> matches;
    if (longest_ == 0) return matches;
    for (std::size_t begin = 0; begin < folded.size(); ++begin) {
        if (!starts_char(folded[begin])) continue;
        const std::size_t limit = std::min(folded.size(), begin + longest_);
        std::uint64_t hash = empty_hash;
        unsigned bits = prefix_bit;
        for (std::size_t end = begin; (bits & prefix_bit) != 0 && end < limit;) {
            hash = hash_next_char(hash, folded, end);
            const std::size_t cell = cell_of(hash);
            bits = unsigned{filter_[cell / 4]} >> cell % 4 * 2;
            if ((bits & whole_bit) == 0) continue;
            const Id key = keys_.find(folded.substr(begin, end - begin), hash);
            if (key != no_id) matches.push_back({to_id(begin), to_id(end), key});
        }
    }
    return matches;
}

}  // namespace kibun
