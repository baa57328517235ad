// What a clause does: ask, request, greet or tell.
#pragma once

#include "hearing/japanese/news.h"

namespace kibun::japanese {

struct SpeechAct {
    Act act = Act::statement;
    Asking asking = Asking::nothing;
};

SpeechAct act_of(const Morphemes& tokens, const Clause& clause, const News& news);

/// 何, どこ and their like. Nothing for 何か or どこにも.
Asking asking_at(const Morphemes& tokens, Id index);
/// The first of those in the clause.
Asking asking_in(const Morphemes& tokens, const Clause& clause);

}  // namespace kibun::japanese
