// No repeat until all have been used.
//
// Each tier is a pile of cards with the unused ones first and the used ones behind them, newest first. A draw shuffles
// only as far as the first card that passes its gates, so its cost does not grow with the pile.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "dictionary/dictionary.h"
#include "mind/random.h"
#include "mind/state.h"

namespace kibun {

/// A talk that is among so many of the last is not fresh.
inline constexpr std::size_t remembered_talks = 10;

inline std::uint32_t short_fingerprint(const Variant& variant) {
    return static_cast<std::uint32_t>(variant.fingerprint);
}

class Deck {
public:
    Deck(const Dictionary& dictionary, const State& state);
    void store(State& state) const;

    /// An unused variant of the tier for which `passes` holds. `no_id` if so many tries find none.
    template <typename Passes>
    Id draw_unused(Id tier, Id tries, Random& random, Passes passes) {
        const Id begin = dictionary_->tier_variants.start(tier);
        const Id unused = unused_[tier];
        for (Id tried = 0; tried < std::min(unused, tries); ++tried) {
            swap_cards(begin + tried, begin + tried + random.below(unused - tried));
            if (passes(cards_[begin + tried])) return use(cards_[begin + tried]);
        }
        return no_id;
    }

    /// One of these variants of one tier, which have all passed. If all are used, a new round begins for them.
    Id draw_among(std::span<const Id> candidates, Random& random);

    /// The next of `variants`, which are of one tier and in file order, after the one used last.
    template <typename Passes>
    Id next_in_order(std::span<const Id> variants, Passes passes) {
        if (variants.empty()) return no_id;
        const Id tier = dictionary_->variants[variants.front()].tier;
        const auto start = static_cast<std::size_t>(
            std::upper_bound(variants.begin(), variants.end(), last_used(tier)) - variants.begin());
        for (std::size_t step = 0; step < variants.size(); ++step) {
            const Id variant = variants[(start + step) % variants.size()];
            if (!passes(variant)) continue;
            if (is_used(variant)) unused_[tier] = to_id(dictionary_->tier_variants[tier].size());
            return use(variant);
        }
        return no_id;
    }

private:
    [[nodiscard]] Id first_used_place(Id tier) const { return dictionary_->tier_variants.start(tier) + unused_[tier]; }
    [[nodiscard]] bool is_used(Id variant) const {
        return places_[variant] >= first_used_place(dictionary_->variants[variant].tier);
    }
    [[nodiscard]] Id last_used(Id tier) const;
    void swap_cards(Id a, Id b);
    Id use(Id variant);
    void restore(Id block, const std::vector<std::uint32_t>& fingerprints);

    const Dictionary* dictionary_;
    std::vector<Id> cards_;
    std::vector<Id> places_;  ///< By variant.
    std::vector<Id> unused_;  ///< By tier.
    std::set<Id> touched_blocks_;
    ByName<std::vector<std::uint32_t>> loaded_;
};

}  // namespace kibun
