// The words of a clause that say when.
#pragma once

#include <string>

#include "hearing/japanese/clauses.h"

namespace kibun::japanese {

struct When {
    std::string day;  ///< As typed and folded: 明日, 来週の金曜, 4月1日.
    bool ahead = false;
    bool behind = false;
    bool habit = false;
};

When when_of(const Morphemes& tokens, const Clause& clause, std::string_view folded);

/// Whether the phrase gives a time, a length of time or a number of times.
bool is_time(const Morphemes& tokens, const NounPhrase& phrase);

}  // namespace kibun::japanese
