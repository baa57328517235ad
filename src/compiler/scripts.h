// A ghost's files of blocks, its lorebooks and its ELIZA scripts to the variants of its Dictionary.
#pragma once

#include "compiler/loaded_ghost.h"
#include "compiler/writing.h"

namespace kibun {

/// After the cast and the words, whose names the scripts use.
void compile_scripts(const ScriptFiles& files, LoadedGhost& ghost, Reporter& reporter);

}  // namespace kibun
