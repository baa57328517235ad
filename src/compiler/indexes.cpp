#include "compiler/indexes.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace kibun {
namespace {

using Pairs = std::vector<std::pair<Id, Id>>;

void index_tiers(Dictionary& dictionary) {
    Pairs members;
    members.reserve(dictionary.variants.size());
    for (Id id = 0; id < dictionary.blocks.size(); ++id) {
        const auto rank = [&](Id variant) {
            const Entry& entry = dictionary.entry_of(variant);
            return std::tuple(-entry.priority, entry.stage, entry.keyed(), entry.mood);
        };
        std::map<std::tuple<int, Stage, bool, int>, Id> tiers;
        for (const Id variant : dictionary.block_variants[id]) tiers.try_emplace(rank(variant));

        Block& block = dictionary.blocks[id];
        block.first_tier = to_id(dictionary.tiers.size());
        for (auto& [key, tier] : tiers) {
            tier = to_id(dictionary.tiers.size());
            const auto [against, stage, keyed, mood] = key;
            dictionary.tiers.push_back({-against, mood, keyed, stage, false, 0});
        }
        block.end_tier = to_id(dictionary.tiers.size());

        for (const Id variant : dictionary.block_variants[id]) {
            const Id tier = tiers[rank(variant)];
            const Entry& entry = dictionary.entry_of(variant);
            dictionary.variants[variant].tier = tier;
            dictionary.tiers[tier].ungated += entry.gated() ? 0U : 1U;
            dictionary.tiers[tier].weighted |= entry.weight.has_value();
            block.speaks |= dictionary.variants[variant].speaks;
            members.emplace_back(tier, variant);
        }
    }
    dictionary.tier_variants = Groups<Id>(dictionary.tiers.size(), members);
    for (Id tier = 0; tier < dictionary.tiers.size(); ++tier) {
        if (std::optional<GuardedTier> index = index_guards(dictionary, tier))
            dictionary.guarded_tiers[tier] = std::move(*index);
    }
}

void index_keys(Dictionary& dictionary) {
    Pairs woken;
    Pairs unindexed;
    for (const Id variant : dictionary.block_variants.all()) {
        const Entry& entry = dictionary.entry_of(variant);
        if (!entry.keyed()) continue;
        for (const Key& key : entry.keys) {
            const std::string_view text =
                key.regex == no_id ? std::string_view() : dictionary.regexes[key.regex].regex.required_text();
            if (key.text != no_id) {
                woken.emplace_back(key.text, variant);
            } else if (!text.empty()) {
                woken.emplace_back(dictionary.keys.add(text), variant);
            } else {
                unindexed.emplace_back(dictionary.variants[variant].block, variant);
            }
        }
    }
    dictionary.keys.finish();
    dictionary.key_variants = Groups<Id>(dictionary.keys.keys().size(), woken);
    dictionary.unindexed_variants = Groups<Id>(dictionary.blocks.size(), unindexed);
}

void index_behaviours(Dictionary& dictionary) {
    for (const Id variant : dictionary.block_variants[dictionary.when]) {
        for (const Trigger& trigger : dictionary.entry_of(variant).triggers)
            dictionary.behaviours[trigger].push_back(variant);
    }
}

}  // namespace

void build_indexes(Dictionary& dictionary) {
    Pairs by_block;
    Pairs by_id;
    by_block.reserve(dictionary.variants.size());
    for (Id variant = 0; variant < dictionary.variants.size(); ++variant) {
        const Id block = dictionary.variants[variant].block;
        if (block == no_id) continue;
        by_block.emplace_back(block, variant);
        if (const Id id = dictionary.entry_of(variant).id; id != no_id) by_id.emplace_back(id, variant);
    }
    dictionary.block_variants = Groups<Id>(dictionary.blocks.size(), by_block);
    dictionary.id_variants = Groups<Id>(dictionary.ids.size(), by_id);

    const Names& names = dictionary.block_names;
    dictionary.talk = names.find(block_name::talk);
    dictionary.reply = names.find(block_name::reply);
    dictionary.lore = names.find(block_name::lore);
    dictionary.when = names.find(block_name::when);
    for (Id block = 0; block < names.size(); ++block) dictionary.block_hashes.emplace_back(names.hash(block), block);
    std::sort(dictionary.block_hashes.begin(), dictionary.block_hashes.end());

    index_tiers(dictionary);
    index_keys(dictionary);
    index_behaviours(dictionary);
}

}  // namespace kibun
