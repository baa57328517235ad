#include "interpreter/behaviours.h"

#include <algorithm>
#include <tuple>

#include "base/problems/running.h"
#include "interpreter/gates.h"

namespace kibun {

void Behaviours::enqueue(const Trigger& trigger) {
    const auto& all = context_.mind.dictionary.behaviours;
    const auto found = all.find(trigger);
    if (found == all.end()) return;
    due_.insert(due_.end(), found->second.begin(), found->second.end());
    sorted_ = false;
}

std::optional<Id> Behaviours::next(const Call& call) {
    const Dictionary& dictionary = context_.mind.dictionary;
    for (;;) {
        if (due_.empty()) {
            for (const Named changed : context_.mind.take_changes()) enqueue({Trigger::Kind::change, changed});
            std::erase_if(due_, [&](Id variant) { return fired_.contains(variant); });
            if (due_.empty()) return std::nullopt;
            if (++rounds_ > limits::behaviour_rounds) {
                context_.turn.report(Mistake(problem::behaviour_chain, dictionary.variants[due_.front()].where));
                due_.clear();
                return std::nullopt;
            }
        }
        if (!std::exchange(sorted_, true)) {
            const auto rank = [&](Id variant) {
                const Entry& entry = dictionary.entry_of(variant);
                return std::tuple(-entry.priority, entry.position, variant);
            };
            std::sort(due_.begin(), due_.end(), [&](Id a, Id b) { return rank(a) > rank(b); });
        }
        const Id variant = due_.back();
        due_.pop_back();
        if (fired_.contains(variant)) continue;
        const Verdict verdict = test_gates(context_, call, variant);
        context_.mind.tracer.verdict(variant, verdict);
        if (!verdict) continue;
        fired_.insert(variant);
        return variant;
    }
}

}  // namespace kibun
