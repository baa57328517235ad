// A ghost's scripts as they were written, kept for the tools that look at it so. The engine keeps none of it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "syntax/speech.h"

namespace kibun {

struct ScriptFiles {
    std::vector<Source> blocks;
    std::vector<Source> lorebooks;
    std::vector<Source> eliza;
};

/// A line of speech with its tree.
struct SpokenLine {
    Line line;
    syntax::Dialect dialect;
    Id block;  ///< `no_id` in an ELIZA script.
    bool opens_variant;
    syntax::SpeechLine speech;
};

struct Writing {
    ScriptFiles files;
    /// In file order, with those of variants that a mistake has cost. They point into the files.
    std::vector<SpokenLine> lines;
    /// The folded names in each block's first `@args`.
    std::map<Id, std::vector<std::string>> block_arguments;
    /// The problems of the parameters, the cast and the words, which no edit to a script can change.
    std::vector<Diagnostic> before_scripts;
};

}  // namespace kibun
