// A ghost's files to its Parameters and its Dictionary.
#pragma once

#include <vector>

#include "compiler/ghost_files.h"
#include "compiler/loaded_ghost.h"

namespace kibun {

/// What is wrong, or too large for the memory, is left out, and is listed in the dictionary's diagnostics.
LoadedGhost compile_ghost(std::vector<GhostFile> files, bool keeps_writing = false);
/// For a caller who will compile them again. A file that was too large for the memory is emptied, and keeps its error.
LoadedGhost compile_kept_files(std::vector<GhostFile>& files, bool keeps_writing = false);

/// For an editor. `previous` kept its writing, and came from the same files but for what is in its blocks and ELIZA
/// scripts. Its parameters, cast, words and lexicon are used again.
LoadedGhost recompile_scripts(std::vector<GhostFile> files, LoadedGhost previous);

}  // namespace kibun
