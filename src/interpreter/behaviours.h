// `when` blocks: which are due, and in what order. Each runs at most once in a request, so every chain ends.
#pragma once

#include <optional>
#include <set>

#include "interpreter/context.h"

namespace kibun {

class Behaviours {
public:
    explicit Behaviours(Context& context) : context_(context) {}

    /// Makes the `@on boot`, `@on message` or `@on turn` behaviours due.
    void trigger(Trigger::Kind kind) { enqueue({kind}); }

    [[nodiscard]] bool any_due() const { return !due_.empty(); }

    /// The next whose gates pass, for the caller to run. When none is left, the mind's changes make the next round.
    std::optional<Id> next(const Call& call);

private:
    void enqueue(const Trigger& trigger);

    Context& context_;
    std::vector<Id> due_;  ///< The next is at the back.
    bool sorted_ = true;
    std::set<Id> fired_;
    int rounds_ = 0;
};

}  // namespace kibun
