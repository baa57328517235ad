// "Did you mean": the known name nearest to a misspelt one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kibun {

/// Insertions, deletions, substitutions and swaps of neighbours, counted on the folded characters.
std::size_t edit_distance(std::string_view a, std::string_view b);

class NearestName {
public:
    explicit NearestName(std::string_view misspelt);

    void consider(std::string_view name);
    /// Empty if nothing came close.
    [[nodiscard]] const std::string& best() const { return best_; }

private:
    std::string misspelt_;
    std::string best_;
    std::size_t distance_;
};

}  // namespace kibun
