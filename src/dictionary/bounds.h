// What an entry's conditions say of single values, where they are comparisons with constants joined by `and`.
#pragma once

#include <vector>

#include "dictionary/dictionary.h"

namespace kibun {

/// `value comparison limit` must hold. The comparison is `==` or one of the four of order.
struct Bound {
    Named value;
    Comparison comparison;
    Value limit;

    [[nodiscard]] bool is_lower() const {
        return comparison != Comparison::less && comparison != Comparison::less_equal;
    }
    [[nodiscard]] bool is_upper() const {
        return comparison != Comparison::greater && comparison != Comparison::greater_equal;
    }
    [[nodiscard]] bool is_strict() const { return comparison == Comparison::less || comparison == Comparison::greater; }
};

struct Bounds {
    std::vector<Bound> bounds;
    bool complete = true;  ///< The conditions say nothing else.
};

Bounds bounds_of(const Dictionary& dictionary, const Entry& entry);

}  // namespace kibun
