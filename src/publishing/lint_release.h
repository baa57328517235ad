// What only matters once a ghost leaves its author's machine.
#pragma once

#include <string>
#include <vector>

#include "compiler/baseware_text.h"
#include "compiler/loaded_ghost.h"
#include "publishing/file_set.h"

namespace kibun {

// The files are named from the ghost's top folder.

/// Names that will not arrive, and keys that must not.
void lint_shipped_files(const FileSet& files, std::vector<Diagnostic>& diagnostics);
/// What the baseware needs of a .nar to install, run and update it.
void lint_installation(const FileSet& files, const LoadedGhost& ghost, std::vector<Diagnostic>& diagnostics);

/// The lines of one of the baseware's files among them. None if it is missing or unreadable.
std::vector<BasewareLine> baseware_lines(const FileSet& files, std::string_view path);

}  // namespace kibun
