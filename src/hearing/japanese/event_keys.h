// The keys under which the Japanese words of a table of events are filed.
#pragma once

#include <span>

#include "hearing/event_table.h"
#include "hearing/japanese/lexicon.h"

namespace kibun::japanese {

/// Files each word under its spelling and its lemmas, so that any usual spelling on either side fits.
EventTable index_events(std::span<const EventRule> rules, const Lexicon& lexicon);

/// What a word before the head adds to a key. People drop particles or swap them, so some add nothing.
std::string lead_in(const Morpheme& token);

}  // namespace kibun::japanese
