// What each clause means, and which of them carries the point.
#pragma once

#include "hearing/japanese/news.h"

namespace kibun::japanese {

struct Listener {
    const EventTable& events;
    const WordTable& words;
    std::string_view ghost_name;  ///< Folded. It may be empty.
};

/// Fills in the clauses and the point of an Utterance that has its tokens.
void frame_clauses(const Morphemes& tokens, const std::vector<Clause>& clauses, const Listener& listener,
                   Utterance& heard);

}  // namespace kibun::japanese
