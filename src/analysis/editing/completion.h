// The names that could stand where the cursor is.
#pragma once

#include <string>
#include <vector>

#include "analysis/editing/marks.h"

namespace kibun::editing {

struct Candidate {
    std::string name;
    Symbol symbol;
    std::string ending{};  ///< What is typed after it, such as a closing brace.
    int rank = 0;          ///< Lower is likelier.
};

struct Completion {
    /// What has been typed of the name.
    Span typed;
    /// It is only the start of a line of speech, which may well be no name at all.
    bool is_guess = false;
    /// Those that have the typed text in them, whatever its case, width and kana. The likeliest first.
    std::vector<Candidate> candidates{};
};

Completion complete(Draft& draft, const Document& document, Point cursor);

}  // namespace kibun::editing
