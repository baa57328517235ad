// A ghost that is only listened with.
#pragma once

#include "compiler/load.h"
#include "support/test_ghost.h"

namespace kibun::test {

struct Hearer {
    LoadedGhost ghost;

    [[nodiscard]] Utterance hear(std::string_view text) const {
        return ghost.analyser->analyse(text, ghost.dictionary.words);
    }
};

/// With the standard words and events of `ja` or `en`, and no scripts. Loaded once.
const Hearer& standard_hearer(const std::string& language);

/// With the lexicon and these files alone.
Hearer japanese_hearer(const Files& files);

}  // namespace kibun::test
