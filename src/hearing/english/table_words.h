// The table words of a message, which move the mood and the topics.
#pragma once

#include <string_view>
#include <vector>

#include "hearing/english/statement.h"

namespace kibun::english {

/// In order and without overlap. Each is negated if it stands after a negation in its clause.
std::vector<FoundWord> find_table_words(std::string_view folded, const Terms& terms,
                                        const std::vector<Statement>& statements, const WordTable& table);

}  // namespace kibun::english
