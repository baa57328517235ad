// Chooses the clause that a reply should answer.
#pragma once

#include "hearing/japanese/news.h"

namespace kibun::japanese {

/// A clause and what it means by itself.
struct Reading {
    const Clause* clause;
    Frame frame{};
    bool has_own_focus = false;
    bool exaggerates = false;
    bool ahead = false;  ///< It names a time to come.
};

/// A greeting, thanks, an apology, yes or no.
inline bool is_formula(const Frame& frame) {
    return frame.act != Act::statement && frame.act != Act::question && frame.act != Act::request;
}

/// Gives `heard` its clauses and its point.
void settle_point(const Morphemes& tokens, std::vector<Reading> readings, const EventTable& events, Utterance& heard);

}  // namespace kibun::japanese
