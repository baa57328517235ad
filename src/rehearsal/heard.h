// An Utterance in words, for `kibun hear` and `explain`.
#pragma once

#include <string>
#include <vector>

#include "hearing/utterance.h"

namespace kibun {

/// A line of tokens, a line for each clause with `*` at the one that carries the point, and one of table words.
/// The names are those of the `heard_` values, which are the same in both languages.
std::vector<std::string> describe_heard(const Utterance& heard, const WordTable& words);

/// All of it, as one line of JSON.
std::string heard_as_json(const Utterance& heard, const WordTable& words);

}  // namespace kibun
