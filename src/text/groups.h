// Lists of values under small integer keys, in one array: built once by a counting sort, then read in constant time.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "text/id.h"

namespace kibun {

template <typename T>
class Groups {
public:
    Groups() = default;

    /// Each group keeps the order of `pairs`.
    Groups(std::size_t key_count, const std::vector<std::pair<Id, T>>& pairs)
        : starts_(key_count + 2), values_(pairs.size()) {
        for (const auto& pair : pairs) ++starts_[pair.first + 2];
        for (std::size_t key = 2; key < starts_.size(); ++key) starts_[key] += starts_[key - 1];
        for (const auto& [key, value] : pairs) values_[starts_[key + 1]++] = value;
        starts_.pop_back();
    }

    /// Empty for an unknown key.
    [[nodiscard]] std::span<const T> operator[](Id key) const {
        if (starts_.empty() || key >= starts_.size() - 1) return {};
        return {values_.data() + starts_[key], starts_[key + 1] - starts_[key]};
    }

    /// Where a group begins within `all()`.
    [[nodiscard]] Id start(Id key) const { return starts_[key]; }
    [[nodiscard]] const std::vector<T>& all() const { return values_; }

private:
    std::vector<Id> starts_;
    std::vector<T> values_;
};

}  // namespace kibun
