// Where a name is declared and used, in all the files of a draft.
#pragma once

#include <string>
#include <vector>

#include "analysis/editing/marks.h"

namespace kibun::editing {

struct Use {
    std::string file;
    Mark mark;
};

/// `mark` is in `file`. In the order of the files and lines, with the declarations.
std::vector<Use> uses_of(Draft& draft, const std::string& file, const Mark& mark);

/// The author's before the standard ones. Of a name in the word tables, its first row in each.
std::vector<Use> declarations_of(Draft& draft, const std::string& file, const Mark& mark);

/// The declarations whose names have `part` in them, whatever its case, width and kana. One for each name and file.
std::vector<Use> search_declarations(Draft& draft, std::string_view part);

}  // namespace kibun::editing
