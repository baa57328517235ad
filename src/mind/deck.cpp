#include "mind/deck.h"

#include <unordered_map>

namespace kibun {

Deck::Deck(const Dictionary& dictionary, const State& state)
    : dictionary_(&dictionary),
      cards_(dictionary.tier_variants.all()),
      places_(dictionary.variants.size()),
      loaded_(state.used) {
    for (Id place = 0; place < cards_.size(); ++place) places_[cards_[place]] = place;
    for (Id tier = 0; tier < dictionary.tiers.size(); ++tier)
        unused_.push_back(to_id(dictionary.tier_variants[tier].size()));
    for (const auto& [name, fingerprints] : state.used) restore(dictionary.block_names.find_folded(name), fingerprints);
    // A block is stored again only once it is drawn from, so a passing typo in it forgets nothing.
    touched_blocks_.clear();
}

void Deck::restore(Id block, const std::vector<std::uint32_t>& fingerprints) {
    std::unordered_multimap<std::uint32_t, std::size_t> turns;
    for (std::size_t turn = 0; turn < fingerprints.size(); ++turn) turns.emplace(fingerprints[turn], turn);
    std::vector<Id> in_turn(fingerprints.size(), no_id);
    for (const Id variant : dictionary_->block_variants[block]) {
        const auto found = turns.find(short_fingerprint(dictionary_->variants[variant]));
        if (found == turns.end()) continue;
        in_turn[found->second] = variant;
        turns.erase(found);
    }
    for (const Id variant : in_turn) {
        if (variant != no_id) use(variant);
    }
}

void Deck::store(State& state) const {
    state.used = loaded_;
    for (const Id id : touched_blocks_) {
        const Block& block = dictionary_->blocks[id];
        // A lone variant has nothing to take turns with.
        if (dictionary_->block_variants[id].size() < 2) continue;
        std::vector<std::uint32_t>& fingerprints = state.used[std::string(dictionary_->block_names.folded(id))];
        fingerprints.clear();
        for (Id tier = block.first_tier; tier < block.end_tier; ++tier) {
            for (Id place = dictionary_->tier_variants.start(tier + 1); place-- > first_used_place(tier);) {
                fingerprints.push_back(short_fingerprint(dictionary_->variants[cards_[place]]));
            }
        }
    }
}

Id Deck::last_used(Id tier) const {
    const Id place = first_used_place(tier);
    return place < dictionary_->tier_variants.start(tier + 1) ? cards_[place] : no_id;
}

void Deck::swap_cards(Id a, Id b) {
    std::swap(cards_[a], cards_[b]);
    places_[cards_[a]] = a;
    places_[cards_[b]] = b;
}

Id Deck::use(Id variant) {
    const Variant& card = dictionary_->variants[variant];
    --unused_[card.tier];
    swap_cards(places_[variant], first_used_place(card.tier));
    touched_blocks_.insert(card.block);
    return variant;
}

Id Deck::draw_among(std::span<const Id> candidates, Random& random) {
    if (candidates.empty()) return no_id;
    std::vector<Id> fresh;
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(fresh),
                 [&](Id variant) { return !is_used(variant); });
    if (fresh.empty()) {
        // A new round, which does not open with the variant that closed the last.
        const Id latest = *std::min_element(candidates.begin(), candidates.end(),
                                            [&](Id a, Id b) { return places_[a] < places_[b]; });
        const Id tier = dictionary_->variants[latest].tier;
        for (const Id variant : candidates) {
            swap_cards(places_[variant], first_used_place(tier));
            ++unused_[tier];
            if (variant != latest || candidates.size() == 1) fresh.push_back(variant);
        }
    }
    return use(fresh[random.below(fresh.size())]);
}

}  // namespace kibun
