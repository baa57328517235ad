#include "mind/turn.h"

#include "base/problems/running.h"

namespace kibun {

void Turn::report(const Mistake& mistake) {
    constexpr std::size_t most_mistakes = 16;
    if (mistakes_.size() < most_mistakes) mistakes_.push_back(mistake);
    // Throwing and wording a mistake is slow work.
    spend(2000, {});
}

void Turn::refuse_work(Location where) {
    throw Refusal(Mistake(problem::too_many_steps, where));
}

}  // namespace kibun
