// The targets for Japanese hearing.
#pragma once

#include <string>

namespace kibun::test {

/// A message, heard with the real lexicon. What follows its first line is a word table.
void fuzz_tokeniser(const std::string& input);

/// The sections of a lexicon, with 0xFF between them. They get a right header, so that the reader goes past it.
void fuzz_lexicon(const std::string& input);

}  // namespace kibun::test
