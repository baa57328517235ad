// The words that name a day: tomorrow, next Friday, April 1, in three days.
#pragma once

#include <optional>
#include <vector>

#include "hearing/english/term.h"
#include "hearing/utterance.h"

namespace kibun::english {

struct DayWords {
    Span span;
    /// Where the day lies, if the words say. "Friday" alone is taken to be ahead unless its verb is past.
    std::optional<Tense> tense;
};

/// In order. Their terms are tagged `time`, with an "on" before them.
std::vector<DayWords> mark_days(Terms& terms);

}  // namespace kibun::english
