#include "text/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::u32string from = to_code_points(fold(a));
    const std::u32string to = to_code_points(fold(b));
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
            if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

NearestName::NearestName(std::string_view misspelt) : misspelt_(misspelt) {
    // One slip for every three characters; a single character is near everything.
    const std::size_t length = count_chars(misspelt);
    distance_ = length < 2 || length > 64 ? 0 : std::clamp<std::size_t>(length / 3, 1, 3) + 1;
    // A kanji that was left in kana is two slips: 食べもの for 食べ物.
    if (distance_ == 2 && length > 3 && has_japanese(misspelt)) distance_ = 3;
}

void NearestName::consider(std::string_view name) {
    const std::size_t a = count_chars(misspelt_);
    const std::size_t b = count_chars(name);
    if (std::max(a, b) - std::min(a, b) >= distance_) return;
    const std::size_t distance = edit_distance(misspelt_, name);
    if (distance >= distance_) return;
    distance_ = distance;
    best_ = name;
}

}  // namespace kibun
