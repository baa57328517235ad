// Finds the words of the tables among the tokens, for the mood and the topics.
#pragma once

#include "dictionary/word_table.h"
#include "hearing/japanese/clauses.h"

namespace kibun::japanese {

/// In order, leftmost-longest, and only from one token boundary to another. An inflected word is found by its lemma.
std::vector<FoundWord> table_words_in(const Morphemes& tokens, const std::vector<Clause>& clauses,
                                      std::string_view folded, const WordTable& words);

}  // namespace kibun::japanese
