#include "interpreter/lore.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "interpreter/gates.h"
#include "text/characters.h"

namespace kibun {
namespace {

std::vector<LoreEntry> wake_lore(Context& context, const Call& call) {
    const Mind& mind = context.mind;
    const Dictionary& dictionary = mind.dictionary;
    std::vector<Id> keyless;
    for (Id tier = dictionary.blocks[dictionary.lore].first_tier; tier < dictionary.blocks[dictionary.lore].end_tier;
         ++tier) {
        const std::span<const Id> variants = dictionary.tier_variants[tier];
        if (!dictionary.tiers[tier].keyed) keyless.insert(keyless.end(), variants.begin(), variants.end());
    }

    KeyScan scan = context.keys();
    std::vector<LoreEntry> entries;
    std::set<Id> awake;
    for (int round = 0; round <= mind.parameters.recursion_depth; ++round) {
        std::vector<Id> candidates = scan.woken(dictionary.lore);
        candidates.insert(candidates.end(), keyless.begin(), keyless.end());
        std::string woken_text;
        for (const Id variant : candidates) {
            if (awake.contains(variant) || (round == 0 && dictionary.entry_of(variant).delay_until_recursion)) continue;
            const Verdict verdict = test_gates(context, call, variant, &scan);
            mind.tracer.verdict(variant, verdict);
            if (!verdict) continue;
            const std::string text = dictionary.literal_text(variant);
            context.turn.spend(text.size(), dictionary.variants[variant].where);
            awake.insert(variant);
            entries.push_back({variant, verdict.score, round, estimate_tokens(text)});
            if (!dictionary.entry_of(variant).prevent_recursion) woken_text += text + '\n';
        }
        if (woken_text.empty() || round == mind.parameters.recursion_depth) break;
        scan.add(woken_text);
    }
    return entries;
}

std::size_t lore_budget(const Parameters& parameters) {
    const int share = parameters.max_context * parameters.lore_budget_percent / 100;
    return static_cast<std::size_t>(parameters.lore_budget_cap > 0 ? std::min(share, parameters.lore_budget_cap)
                                                                   : share);
}

}  // namespace

std::size_t estimate_tokens(std::string_view text) {
    std::size_t quarters = 0;
    for (std::size_t position = 0; position < text.size();) quarters += next_char(text, position) >= 0x2E80 ? 4U : 1U;
    return (quarters + 3) / 4;
}

std::vector<LoreEntry> select_lore(Context& context, const Call& call) {
    const Mind& mind = context.mind;
    const Dictionary& dictionary = mind.dictionary;
    // A gate of lore that asks for `lore` finds it empty.
    if (dictionary.lore == no_id || std::exchange(context.waking_lore, true)) return {};
    std::vector<LoreEntry> entries = wake_lore(context, call);
    context.waking_lore = false;

    const auto place = [&](const LoreEntry& entry) {
        return std::pair(dictionary.entry_of(entry.variant).position, entry.variant);
    };
    const auto claim = [&](const LoreEntry& entry) {
        return std::tuple(-dictionary.entry_of(entry.variant).priority, -entry.score, place(entry));
    };
    std::sort(entries.begin(), entries.end(),
              [&](const LoreEntry& a, const LoreEntry& b) { return claim(a) < claim(b); });
    std::size_t room = lore_budget(mind.parameters);
    for (LoreEntry& entry : entries) {
        if (dictionary.entry_of(entry.variant).always) continue;
        entry.within_budget = entry.tokens <= room;
        if (entry.within_budget) room -= entry.tokens;
    }
    std::sort(entries.begin(), entries.end(),
              [&](const LoreEntry& a, const LoreEntry& b) { return place(a) < place(b); });
    return entries;
}

std::string unfired_lore(Context& context, const Call& call) {
    const Mind& mind = context.mind;
    std::string text;
    for (const LoreEntry& entry : select_lore(context, call)) {
        if (entry.within_budget) text.append(text.empty() ? "" : " ") += mind.dictionary.literal_text(entry.variant);
    }
    return text;
}

}  // namespace kibun
