#include "hearing/utterance.h"

#include <algorithm>

namespace kibun {

bool Utterance::asks() const {
    return std::any_of(clauses.begin(), clauses.end(),
                       [](const HeardClause& clause) { return clause.frame.asking != Asking::nothing; });
}

}  // namespace kibun
