// The names of the blocks by which an author replaces a standard reply.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "dictionary/dictionary.h"

namespace kibun {

inline constexpr std::string_view standard_prefix = "std.";

/// The names that it is asked about begin with that.
class StandardNames {
public:
    explicit StandardNames(const Dictionary& dictionary);

    /// Whether the standard files may call it, as they do `std.hungry.now` though they have only `std.hungry`.
    [[nodiscard]] bool may_call(std::string_view folded) const;
    /// One that they may call, which this is a slip away from. Empty if there is none.
    [[nodiscard]] std::string nearest(std::string_view folded) const;

private:
    [[nodiscard]] bool is_aspect(std::string_view ending) const;

    /// Folded, and without their `std.`.
    std::set<std::string_view> names_;
    /// What follows one of them in another, such as `.plan`.
    std::set<std::string_view> aspects_;
    /// They compute more aspects than they have blocks for, from these.
    std::set<std::string_view> texts_;
};

}  // namespace kibun
