// Cuts Japanese into words.
#pragma once

#include "dictionary/word_table.h"
#include "hearing/japanese/lexicon.h"
#include "text/fold.h"

namespace kibun::japanese {

/// The tokens cover the text. `steps`, if given, is raised by a measure of the work done.
Morphemes tokenise(const FoldedText& text, const Lexicon& lexicon, const WordTable& words,
                   std::size_t* steps = nullptr);

}  // namespace kibun::japanese
