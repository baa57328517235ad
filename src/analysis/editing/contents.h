// The table of contents of one file: its variants, ELIZA keys, tests, settings or runs of one genre.
#pragma once

#include <string>
#include <vector>

#include "analysis/editing/marks.h"

namespace kibun::editing {

struct Chapter {
    Role role;
    std::string name;
    /// The first line of its speech, which tells one `# talk` from the next.
    std::string summary;
    Span title;
    Id last_line;
    /// The variables and functions that it declares.
    std::vector<Chapter> parts{};
};

/// The name that a mark declares, with the details that follow an event's.
std::string_view declared_name(const Document& document, const Mark& mark);

std::vector<Chapter> contents_of(const LoadedGhost& ghost, const Document& document);

}  // namespace kibun::editing
