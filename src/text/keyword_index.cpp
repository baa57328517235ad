#include "text/keyword_index.h"

#include <algorithm>
#include <bit>

#include "text/characters.h"

namespace kibun {
namespace {

constexpr unsigned prefix_bit = 1;
constexpr unsigned whole_bit = 2;

/// The filter's own hash, which takes a character at a step.
constexpr std::uint32_t extended(std::uint32_t hash, char32_t c) {
    return (std::rotl(hash, 15) ^ c) * 0x9E3779B1U;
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
        std::uint32_t hash = 1;
        for (std::size_t end = 0; end < text.size();) {
            hash = extended(hash, next_char(text, end));
            const std::size_t cell = cell_of(hash);
            filter_[cell / 4] |=
                static_cast<std::uint8_t>((end == text.size() ? whole_bit : prefix_bit) << cell % 4 * 2);
        }
    }
}

std::vector<KeyMatch> KeywordIndex::find_all(std::string_view folded) const {
    std::vector<KeyMatch> matches;
    if (longest_ == 0) return matches;
    for (std::size_t next = 0; next < folded.size();) {
        const std::size_t begin = next;
        const std::size_t limit = std::min(folded.size(), begin + longest_);
        std::uint32_t hash = extended(1, next_char(folded, next));
        for (std::size_t end = next;; hash = extended(hash, next_char(folded, end))) {
            const std::size_t cell = cell_of(hash);
            const unsigned bits = unsigned{filter_[cell / 4]} >> cell % 4 * 2;
            const Id key = (bits & whole_bit) == 0 ? no_id : keys_.find(folded.substr(begin, end - begin));
            if (key != no_id) matches.push_back({to_id(begin), to_id(end), key});
            if ((bits & prefix_bit) == 0 || end >= limit) break;
        }
    }
    return matches;
}

}  // namespace kibun
