#include "mind/behaviours.h"

#include <algorithm>
#include <tuple>

#include "base/problems/running.h"
#include "mind/gates.h"

namespace kibun {

void Behaviours::enqueue(Id group) {
    const std::span<const Id> variants = mind_.dictionary.behaviours[group];
    due_.insert(due_.end(), variants.begin(), variants.end());
    sorted_ = sorted_ && variants.empty();
}

std::optional<Id> Behaviours::next() {
    const Dictionary& dictionary = mind_.dictionary;
    for (;;) {
        if (due_.empty()) {
            for (const Op changed : turn_.changes) enqueue(behaviour_group({Trigger::Kind::change, changed}));
            turn_.changes.clear();
            std::erase_if(due_, [&](Id variant) { return fired_.contains(variant); });
            if (due_.empty()) return std::nullopt;
            if (++rounds_ > limits::behaviour_rounds) {
                turn_.report(Mistake(problem::behaviour_chain, dictionary.variants[due_.front()].where));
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
        const Verdict verdict = test_gates(mind_, turn_, variant);
        mind_.tracer.verdict(variant, verdict);
        if (!verdict) continue;
        fired_.insert(variant);
        return variant;
    }
}

}  // namespace kibun
