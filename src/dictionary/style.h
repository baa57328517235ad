// A way of speaking: rules that rewrite what one speaker says.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/groups.h"
#include "text/keyword_index.h"

namespace kibun {

struct StyleRule {
    std::string to;
    bool at_start = false;  ///< Of a sentence.
    bool at_end = false;
};

/// One variant of a block with `@style`.
struct Style {
    Id variant = no_id;
    /// Without one it does nothing by itself, and is there to start from.
    std::optional<int> scope;
    bool standard_only = false;
    std::vector<Id> from;  ///< The blocks whose rules it has as well, where its own do not fit.

    KeywordIndex texts;       ///< As typed, and not folded.
    Groups<StyleRule> rules;  ///< By text.
};

}  // namespace kibun
