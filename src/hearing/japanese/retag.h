// Mends JUMAN's tokens where its grammar is not the one that clauses are parsed by.
#pragma once

#include "hearing/japanese/morpheme.h"

namespace kibun::japanese {

/// 好きです becomes 好き and です, and a verb that stands as a noun becomes one.
Morphemes retag(Morphemes tokens, std::string_view folded);

}  // namespace kibun::japanese
