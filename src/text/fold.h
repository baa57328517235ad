// Folding: the form in which all text is matched. Lower case, half-width ASCII, full-width hiragana,
// and accents joined to their letters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/hash.h"
#include "text/id.h"

namespace kibun {

/// One character alone; a separate accent or voicing mark is not joined.
char32_t fold_char(char32_t c);

/// A run of spaces also folds to one.
std::string fold(std::string_view text);
/// Replaces the contents of `folded`, so that a caller in a loop can keep one buffer.
void fold_into(std::string_view text, std::string& folded);

/// For a hash that goes into a save, where it cannot be folded again. It knows fewer capitals than `fold`, and never
/// learns more.
std::uint64_t hash_folded(std::string_view written, std::uint64_t seed = empty_hash);

/// Folded text that can give back the original of any part.
class FoldedText {
public:
    explicit FoldedText(std::string original);

    [[nodiscard]] std::string_view folded() const { return folded_; }
    [[nodiscard]] std::string_view original() const { return original_; }
    /// Positions are in the folded text.
    [[nodiscard]] std::size_t origin(std::size_t position) const { return origins_[position]; }
    [[nodiscard]] std::string_view original(std::size_t begin, std::size_t end) const {
        return original().substr(origins_[begin], origins_[end] - origins_[begin]);
    }

private:
    std::string original_;
    std::string folded_;
    std::vector<Id> origins_;
};

/// Whether a match does not cut a word in Latin letters at either end.
bool is_whole_word(std::string_view folded, std::size_t begin, std::size_t end);

}  // namespace kibun
