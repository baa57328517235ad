// Gives every term its part of speech and its lemma.
#pragma once

#include "hearing/english/term.h"
#include "hearing/english/word_knowledge.h"

namespace kibun::english {

void tag_terms(Terms& terms, const WordKnowledge& knowledge);

}  // namespace kibun::english
