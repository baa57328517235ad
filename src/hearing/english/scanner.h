// Cuts a message into terms in standard spelling, and tags those of the closed classes.
#pragma once

#include "hearing/english/term.h"
#include "hearing/english/word_knowledge.h"
#include "text/fold.h"

namespace kibun::english {

Terms scan(const FoldedText& text, const WordKnowledge& knowledge);

}  // namespace kibun::english
