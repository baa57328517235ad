// An index of the `@if` lines that compare one value with constants, such as `stage >= 10 and stage < 20`.
//
// A guard is a range that the value must be in for the variant to have any chance. It never replaces the test of the
// gates. It only lets a choice among thousands of such variants skip those that cannot pass.
#pragma once

#include <optional>
#include <vector>

#include "dictionary/expression.h"
#include "dictionary/value.h"

namespace kibun {

struct Dictionary;

/// The variants of one tier that one variable or built-in guards.
class Guards {
public:
    explicit Guards(Named watched) : watched_(watched) {}

    [[nodiscard]] Named watched() const { return watched_; }
    void add(double low, double high, Id variant) { ranges_.push_back({low, high, high, variant}); }
    void finish();
    /// Appends the variants whose range holds the value, and stops once the list is longer than `most`.
    void find(const Value& value, std::size_t most, std::vector<Id>& variants) const;

private:
    struct Range {
        double low;
        double high;
        double highest_so_far;
        Id variant;
    };

    Named watched_;
    std::vector<Range> ranges_;
};

/// Every variant of a tier is in just one of these.
struct GuardedTier {
    std::vector<Guards> guards;
    std::vector<Id> unguarded;
};

/// Nothing if the tier is too small, or has too few guards, for an index to help.
std::optional<GuardedTier> index_guards(const Dictionary& dictionary, Id tier);

}  // namespace kibun
