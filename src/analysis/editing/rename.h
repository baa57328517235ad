// Renaming something in all the files of a draft, or saying why that would do harm.
#pragma once

#include <string>
#include <vector>

#include "analysis/editing/references.h"

namespace kibun::editing {

struct Renaming {
    /// Why it is not done. If so there is nothing else.
    std::string refusal{};
    std::vector<Use> uses{};
    /// What the author must know once it is done.
    std::vector<std::string> cautions{};
};

/// All that can be said before the new name is known.
Renaming prepare_renaming(Draft& draft, const std::string& file, Point point);

/// It is tried on a copy first, and refused unless the new name then means just what the old one did.
Renaming plan_renaming(Draft& draft, const std::string& file, Point point, std::string_view name);

}  // namespace kibun::editing
