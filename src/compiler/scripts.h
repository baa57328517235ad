// A ghost's files of blocks, its lorebooks and its ELIZA scripts to the variants of its Dictionary.
#pragma once

#include <vector>

#include "base/source.h"
#include "compiler/loaded_ghost.h"

namespace kibun {

struct ScriptFiles {
    std::vector<Source> blocks;
    std::vector<Source> lorebooks;
    std::vector<Source> eliza;
};

/// After the cast and the words, whose names the scripts use.
void compile_scripts(const ScriptFiles& files, LoadedGhost& ghost, Reporter& reporter);

}  // namespace kibun
