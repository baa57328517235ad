#include "interpreter/gates.h"

#include <algorithm>
#include <utility>

#include "interpreter/evaluator.h"
#include "mind/firings.h"
#include "text/fold.h"

namespace kibun {
namespace {

Gate test_limits(const Mind& mind, const Turn& turn, Id variant, const Entry& entry) {
    const Firing* firing = last_firing(mind, variant);
    if (firing == nullptr) return Gate::none;
    if (entry.once) return Gate::once;
    const Time since = turn.now - firing->time;
    const bool cooling = entry.cooldown_replies > 0 ? mind.state().replies - firing->reply <= entry.cooldown_replies
                                                    : since >= 0 && since < entry.cooldown_seconds;
    return cooling ? Gate::cooldown : Gate::none;
}

/// The ghost that `@to` means now, if it is there.
const std::string* addressee(const Mind& mind, const Turn& turn, const std::string& wanted) {
    const std::vector<std::string>& ghosts = mind.visit().other_ghosts;
    if (wanted.empty()) return ghosts.empty() ? nullptr : &ghosts[Random(turn.salt).below(ghosts.size())];
    const auto found =
        std::find_if(ghosts.begin(), ghosts.end(), [&](const std::string& name) { return fold(name) == fold(wanted); });
    return found == ghosts.end() ? nullptr : &*found;
}

Verdict test_keys(const Context& context, Id variant, const Entry& entry, KeyScan& scan) {
    const auto count = [&](const std::vector<Key>& keys, Reach reach) {
        const Fit fit = entry.whole_message && &keys == &entry.keys ? Fit::whole_message
                        : entry.whole_word                          ? Fit::whole_word
                                                                    : Fit::anywhere;
        return static_cast<std::size_t>(
            std::count_if(keys.begin(), keys.end(), [&](const Key& key) { return scan.finds(key, fit, reach); }));
    };
    const Reach reach = entry.exclude_recursion ? Reach::messages : Reach::everything;
    Verdict verdict;
    if (entry.keyed()) {
        const Id block = context.mind.dictionary.variants[variant].block;
        const bool answers = block == context.mind.dictionary.reply || block == context.answering;
        if (answers && count(entry.keys, Reach::newest_message) == 0) return {Gate::keys, 0, {}};
        verdict.score = static_cast<int>(count(entry.keys, reach));
        if (verdict.score == 0) return {Gate::keys, 0, {}};
    }
    for (const SecondaryKeys& secondary : entry.secondary) {
        using enum SecondaryKeys::Mode;
        const std::size_t found = count(secondary.keys, reach);
        const bool met =
            secondary.mode == and_any || secondary.mode == not_any ? found > 0 : found == secondary.keys.size();
        if (met != (secondary.mode == and_any || secondary.mode == and_all)) verdict.stopped_by = Gate::secondary_keys;
    }
    return verdict;
}

}  // namespace

Verdict test_gates(Context& context, const Call& call, Id variant, KeyScan* recursion) {
    const Mind& mind = context.mind;
    Turn& turn = context.turn;
    const Variant& tested = mind.dictionary.variants[variant];
    turn.spend(4, tested.where);
    if (tested.entry == 0) return {};
    const Entry& entry = mind.dictionary.entries[tested.entry];

    Verdict verdict;
    const auto stop = [&](Gate gate, Location where = {}) { return Verdict{gate, verdict.score, where}; };
    if (!entry.always && (entry.keyed() || !entry.secondary.empty())) {
        verdict = test_keys(context, variant, entry, recursion != nullptr ? *recursion : context.keys());
        if (!verdict) return verdict;
    }
    if (entry.question && !context.keys().asks()) return stop(Gate::question);
    if (entry.id == no_id ? entry.off : !mind.is_enabled(entry.id, !entry.off)) return stop(Gate::off);
    if (const Gate limit = entry.limited() ? test_limits(mind, turn, variant, entry) : Gate::none; limit != Gate::none)
        return stop(limit);
    if (entry.to && addressee(mind, turn, *entry.to) == nullptr) return stop(Gate::nobody_there);
    CallFrame frame{call, variant};
    for (const Expression& condition : entry.conditions) {
        if (!holds(context, frame, condition)) return stop(Gate::condition, condition.where);
    }
    context.last_passed = {variant, &call, std::move(frame.locals)};
    if (entry.chance < 1 && Random(context.gate_salt() ^ (tested.fingerprint + variant)).fraction() >= entry.chance)
        return stop(Gate::chance);
    return verdict;
}

void fire(Context& context, CallFrame& frame) {
    Mind& mind = context.mind;
    const Entry& entry = mind.dictionary.entry_of(frame.variant);
    mind.tracer.fired(frame.variant, mind.level());
    // Where the locals must be bound again, the same dice give them the values that the gates saw.
    Context::Passed passed = std::exchange(context.last_passed, {});
    const bool bound = passed.variant == frame.variant && passed.call == &frame.call && frame.captures.empty();
    if (bound) frame.locals = std::move(passed.locals);
    for (const Expression& condition : entry.conditions) {
        const Node& root = mind.dictionary.root_of(condition);
        if (root.operation != Operation::bind || !(bound || holds(context, frame, condition))) continue;
        mind.tracer.bound(condition.where, frame.local(root.operand));
    }
    if (entry.limited()) note_firing(mind, frame.variant, context.turn.now);
    if (const std::string* ghost = entry.to ? addressee(mind, context.turn, *entry.to) : nullptr) {
        context.turn.occasion.partner = *ghost;
        context.turn.occasion.addresses_partner = true;
    }
}

}  // namespace kibun
