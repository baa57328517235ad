// A ghost's tables to its words, and to the analyser that hears with them.
#pragma once

#include <vector>

#include "base/source.h"
#include "compiler/loaded_ghost.h"

namespace kibun {

struct VocabularyFiles {
    std::vector<Source> tables;
    Source taught;
    /// The full path of the `.lexicon` file. Empty if the ghost has none.
    std::string lexicon{};
    Id lexicon_file = no_id;
};

void compile_vocabulary(const VocabularyFiles& files, LoadedGhost& ghost, Reporter& reporter);

}  // namespace kibun
