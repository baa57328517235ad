#include "mind/gates.h"

#include <algorithm>

#include "mind/evaluator.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string fingerprint_key(const Dictionary& dictionary, Id variant) {
    return to_hex(dictionary.variants[variant].fingerprint, 16);
}

/// An id that names this variant alone lets its text be edited without its firing being forgotten.
std::string firing_key(const Dictionary& dictionary, Id variant) {
    const Id id = dictionary.entry_of(variant).id;
    return dictionary.id_variants[id].size() == 1 ? "id:" + std::string(dictionary.ids.folded(id))
                                                  : fingerprint_key(dictionary, variant);
}

Gate test_limits(const Mind& mind, const Turn& turn, Id variant, const Entry& entry) {
    const auto firing = mind.state.firings.find(firing_key(mind.dictionary, variant));
    if (firing == mind.state.firings.end()) return Gate::none;
    if (entry.once) return Gate::once;
    const Time since = turn.now - firing->second.time;
    const bool cooling = entry.cooldown_replies > 0
                             ? mind.state.replies - firing->second.reply <= entry.cooldown_replies
                             : since >= 0 && since < entry.cooldown_seconds;
    return cooling ? Gate::cooldown : Gate::none;
}

/// The ghost that `@to` means now, if it is there.
const std::string* addressee(const Mind& mind, const Turn& turn, const std::string& wanted) {
    const std::vector<std::string>& ghosts = mind.surroundings.other_ghosts;
    if (wanted.empty()) return ghosts.empty() ? nullptr : &ghosts[Random(turn.salt).below(ghosts.size())];
    const auto found =
        std::find_if(ghosts.begin(), ghosts.end(), [&](const std::string& name) { return fold(name) == fold(wanted); });
    return found == ghosts.end() ? nullptr : &*found;
}

Verdict test_keys(Mind& mind, Turn& turn, Id variant, const Entry& entry, KeyScan& scan) {
    const auto count = [&](const std::vector<Key>& keys, Reach reach) {
        const Fit fit = entry.whole_message && &keys == &entry.keys ? Fit::whole_message
                        : entry.whole_word                          ? Fit::whole_word
                                                                    : Fit::anywhere;
        return static_cast<std::size_t>(
            std::count_if(keys.begin(), keys.end(), [&](const Key& key) { return scan.finds(key, fit, reach, turn); }));
    };
    const Reach reach = entry.exclude_recursion ? Reach::messages : Reach::everything;
    Verdict verdict;
    if (entry.keyed()) {
        const bool answers = mind.dictionary.variants[variant].block == mind.dictionary.reply;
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

Verdict test_gates(Mind& mind, Turn& turn, Id variant, KeyScan* recursion) {
    const Variant& tested = mind.dictionary.variants[variant];
    turn.spend(4, tested.where);
    if (tested.entry == 0) return {};
    const Entry& entry = mind.dictionary.entries[tested.entry];

    Verdict verdict;
    const auto stop = [&](Gate gate, Location where = {}) { return Verdict{gate, verdict.score, where}; };
    if (!entry.always && (entry.keyed() || !entry.secondary.empty())) {
        verdict = test_keys(mind, turn, variant, entry, recursion != nullptr ? *recursion : mind.keys(turn));
        if (!verdict) return verdict;
    }
    if (entry.question && !mind.keys(turn).asks()) return stop(Gate::question);
    if (entry.id == no_id ? entry.off : !mind.is_enabled(entry.id, !entry.off)) return stop(Gate::off);
    if (const Gate limit = entry.limited() ? test_limits(mind, turn, variant, entry) : Gate::none; limit != Gate::none)
        return stop(limit);
    if (entry.to && addressee(mind, turn, *entry.to) == nullptr) return stop(Gate::nobody_there);
    for (const Expression& condition : entry.conditions) {
        if (!holds(mind, turn, condition)) return stop(Gate::condition, condition.where);
    }
    if (entry.chance < 1 && Random(turn.gate_salt() ^ (tested.fingerprint + variant)).fraction() >= entry.chance)
        return stop(Gate::chance);
    return verdict;
}

void fire(Mind& mind, Turn& turn, Id variant) {
    mind.tracer.fired(variant, mind.level());
    const Entry& entry = mind.dictionary.entry_of(variant);
    if (entry.limited()) {
        mind.state.firings[firing_key(mind.dictionary, variant)] = {mind.state.replies, turn.now};
        turn.state_changed = true;
    }
    if (const std::string* ghost = entry.to ? addressee(mind, turn, *entry.to) : nullptr) {
        turn.partner = *ghost;
        turn.addresses_partner = true;
    }
    for (const Expression& action : entry.actions) evaluate(mind, turn, action);
}

}  // namespace kibun
