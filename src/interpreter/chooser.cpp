// Of the variants whose gates pass: the highest priority, then the highest keyword score, then the mood nearest the
// emotion level on the way to 0, then a draw without repeats, or by weight.
//
// Testing every gate would give that, and tests/unit/guards_test.cpp checks that this gives the same. But a block can
// have ten thousand variants, so most gates are never tested:
//
//   - Variants with keys are reached only through the index of keys, from the words in the recent messages.
//   - The others lie in tiers of equal priority and mood. Tiers are tried in order, and the first with a variant that
//     passes ends the search. Within a tier, the deck is shuffled only as far as that variant.
//   - Where few of a tier's variants can pass, its guards list those whose `@if` ranges hold the present values.
//
// Say the level is 2, and `talk` has tiers (priority 1, mood 0), (0, 3), (0, 1) and (0, 0). If a key in the messages
// wakes a talk of priority 0, the tier (1, 0) is tried, and then that talk wins. If none does, (1, 0) is followed by
// (0, 1), then (0, 0), and last (0, 3), which is on the far side of the level.
#include "interpreter/chooser.h"

#include <algorithm>
#include <array>
#include <limits>

#include "interpreter/evaluator.h"
#include "interpreter/gates.h"
#include "mind/inner_life.h"

namespace kibun {
namespace {

/// Draws from a tier whose guards leave many variants, before it is worth listing those.
constexpr Id blind_tries = 8;
constexpr std::size_t level_count = 2 * highest_level + 1;

/// From the level to 0, and then the rest by their distance from it.
std::array<int, level_count> levels_by_preference(int level) {
    std::array<int, level_count> order{};
    std::size_t size = 0;
    const int toward_zero = level > 0 ? -1 : 1;
    for (int each = level; each != toward_zero; each += toward_zero) order[size++] = each;
    for (int distance = 1; size < level_count; ++distance) {
        for (const int each : {level + distance * toward_zero, level - distance * toward_zero}) {
            const bool listed = each >= std::min(level, 0) && each <= std::max(level, 0);
            if (!listed && std::abs(each) <= highest_level) order[size++] = each;
        }
    }
    return order;
}

class Chooser {
public:
    Chooser(Context& context, const Call& call, Id block, Want want)
        : context_(context),
          call_(call),
          mind_(context.mind),
          dictionary_(mind_.dictionary),
          id_(block),
          block_(dictionary_.blocks[block]),
          want_(want),
          level_(mind_.level()),
          levels_(levels_by_preference(level_)) {}

    Id choose() {
        const Id chosen = search();
        if (mind_.tracer.wants_verdicts()) context_.look_on([&](Context& spare) { trace_verdicts(spare); });
        if (chosen != no_id && is_talk()) mind_.note_talk(chosen);
        return chosen;
    }

private:
    static std::size_t index_of(int level) { return static_cast<std::size_t>(level) + highest_level; }
    [[nodiscard]] bool is_talk() const { return id_ == dictionary_.talk; }

    Id search() {
        const std::span<const Tier> tiers = std::span(dictionary_.tiers).first(block_.end_tier);
        if (std::any_of(tiers.begin() + block_.first_tier, tiers.end(),
                        [&](const Tier& each) { return each.keyed && is_wanted(each); }))
            find_keyed();
        for (Id tier = block_.first_tier; tier < tiers.size();) {
            const Tier& first = tiers[tier];
            if (!keyed_.empty() && first.priority <= keyed_priority_) break;
            std::array<Id, level_count> by_level{};
            by_level.fill(no_id);
            for (; tier < tiers.size() && tiers[tier].priority == first.priority && tiers[tier].stage == first.stage;
                 ++tier) {
                if (!tiers[tier].keyed && is_wanted(tiers[tier])) by_level[index_of(tiers[tier].mood)] = tier;
            }
            if (const Id variant = draw_by_level(by_level); variant != no_id) return variant;
        }
        return draw_keyed();
    }

    [[nodiscard]] bool is_wanted(const Tier& tier) const {
        switch (want_) {
            case Want::first: return tier.stage == Stage::first;
            case Want::keyed: return tier.stage == Stage::plain && tier.keyed;
            case Want::understanding: return tier.stage == Stage::understanding;
            case Want::keyless: return tier.stage == Stage::plain && !tier.keyed;
            case Want::any:
            case Want::silent:
            case Want::with_reply:
            case Want::with_speech: break;
        }
        return true;
    }

    [[nodiscard]] bool is_wanted(Id id) const {
        if (want_ == Want::any) return true;
        const Variant& variant = dictionary_.variants[id];
        if (want_ == Want::silent) return !variant.speaks;
        if (want_ != Want::with_reply && want_ != Want::with_speech) return is_wanted(dictionary_.tiers[variant.tier]);
        const std::span<const Piece> pieces = dictionary_.pieces_of(variant);
        return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
            const auto* slot = std::get_if<piece::Slot>(&piece);
            if (slot != nullptr && slot->source == piece::Slot::Source::reply) return want_ == Want::with_reply;
            return want_ == Want::with_speech && !std::holds_alternative<piece::Speaker>(piece) &&
                   !std::holds_alternative<piece::Break>(piece) && !std::holds_alternative<piece::Step>(piece);
        });
    }

    bool passes(Id variant) { return is_wanted(variant) && test_gates(context_, call_, variant); }

    [[nodiscard]] bool is_recent(Id variant) const {
        const std::vector<std::uint32_t>& recent = mind_.state().recent_talks;
        return std::find(recent.begin(), recent.end(), short_fingerprint(dictionary_.variants[variant])) !=
               recent.end();
    }

    /// The standard files have too many variants for their verdicts to explain anything.
    void trace_verdicts(Context& spare) const {
        for (const Id variant : dictionary_.block_variants[id_]) {
            if (dictionary_.entry_of(variant).gated() && is_wanted(variant) &&
                !dictionary_.is_standard(dictionary_.variants[variant].where.file))
                mind_.tracer.verdict(variant, test_gates(spare, call_, variant));
        }
    }

    /// Keeps those with the highest priority and, among them, the highest score.
    void find_keyed() {
        int best_score = 0;
        for (const Id variant : context_.keys().woken(id_)) {
            // A talk that names its own key would otherwise wake itself for ever.
            if (!is_wanted(variant) || (is_talk() && is_recent(variant))) continue;
            const Verdict verdict = test_gates(context_, call_, variant);
            const std::pair rank(dictionary_.entry_of(variant).priority, verdict.score);
            if (!verdict || (!keyed_.empty() && rank < std::pair(keyed_priority_, best_score))) continue;
            if (rank != std::pair(keyed_priority_, best_score)) keyed_.clear();
            std::tie(keyed_priority_, best_score) = rank;
            keyed_.push_back(variant);
        }
    }

    Id draw_keyed() {
        if (keyed_.empty()) return no_id;
        const auto preference = [&](Id variant) {
            return std::find(levels_.begin(), levels_.end(), dictionary_.entry_of(variant).mood);
        };
        const Id nearest =
            *std::min_element(keyed_.begin(), keyed_.end(), [&](Id a, Id b) { return preference(a) < preference(b); });
        std::erase_if(keyed_, [&](Id variant) { return preference(variant) != preference(nearest); });

        const auto all = [](Id) { return true; };
        const Id drawn = block_.sequential ? mind_.deck().next_in_order(keyed_, all) : draw_among(keyed_);
        return drawn == no_id ? no_id : weigh_appeal(drawn, keyed_);
    }

    /// They are of one tier, and have all passed. Weights make each draw independent of the last.
    Id draw_among(std::span<const Id> passing) {
        if (passing.empty() || !dictionary_.tiers[dictionary_.variants[passing[0]].tier].weighted)
            return mind_.deck().draw_among(passing, mind_.random);
        Id drawn = no_id;
        double total = 0;
        for (const Id variant : passing) {
            const double weight = dictionary_.entry_of(variant).weight.value_or(1);
            total += weight;
            if (mind_.random.fraction() * total < weight) drawn = variant;
        }
        if (drawn != no_id) mind_.tracer.weighed(drawn, dictionary_.entry_of(drawn).weight.value_or(1) / total);
        return drawn;
    }

    Id draw_by_level(const std::array<Id, level_count>& by_level) {
        const std::size_t toward_zero = static_cast<std::size_t>(std::abs(level_)) + 1;
        std::array<int, level_count> order = levels_;
        if (is_talk()) {
            for (std::size_t step = 0; step < toward_zero; ++step) {
                const Id tier = by_level[index_of(order[step])];
                if (tier != no_id && has_fresh_talk(tier)) return draw_from(tier);
            }
            // Each level gave way to the next, so the one nearest 0 is left.
            std::reverse(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(toward_zero));
        }
        for (const int level : order) {
            const Id tier = by_level[index_of(level)];
            if (const Id variant = tier == no_id ? no_id : draw_from(tier); variant != no_id) return variant;
        }
        return no_id;
    }

    [[nodiscard]] const GuardedTier* guards_of(Id tier) const {
        const auto found = dictionary_.guarded_tiers.find(tier);
        return found == dictionary_.guarded_tiers.end() ? nullptr : &found->second;
    }

    /// The variants of a tier that its guards do not rule out, in file order. The list may stop once it is longer than
    /// `enough`.
    std::vector<Id> hopefuls(Id tier, std::size_t enough = std::numeric_limits<std::size_t>::max()) {
        const GuardedTier* index = guards_of(tier);
        const std::span<const Id> sure = index == nullptr ? dictionary_.tier_variants[tier] : index->unguarded;
        const std::span<const Id> listed = sure.size() > enough ? sure.first(enough + 1) : sure;
        std::vector<Id> variants(listed.begin(), listed.end());
        if (index == nullptr || variants.size() > enough) return variants;
        for (const Guards& guards : index->guards)
            guards.find(read_named(context_, call_, guards.watched()), enough, variants);
        std::sort(variants.begin(), variants.end());
        return variants;
    }

    bool has_fresh_talk(Id tier) {
        if (dictionary_.tiers[tier].ungated > remembered_talks && want_ == Want::any) return true;
        const auto has_fresh = [&](std::span<const Id> variants) {
            return std::any_of(variants.begin(), variants.end(),
                               [&](Id variant) { return !is_recent(variant) && passes(variant); });
        };
        // Where many pass, one of the first few does, and listing the hopefuls would be the slower way.
        const std::span<const Id> variants = dictionary_.tier_variants[tier];
        if (variants.size() <= blind_tries) return has_fresh(variants);
        return has_fresh(variants.first(blind_tries)) || has_fresh(hopefuls(tier));
    }

    /// How many unused variants to test as they come off the deck, before listing all that pass.
    Id blind_draws(Id tier) {
        if (dictionary_.tiers[tier].weighted) return 0;
        if (guards_of(tier) == nullptr) return to_id(dictionary_.tier_variants[tier].size());
        return hopefuls(tier, blind_tries).size() > blind_tries ? blind_tries : 0;
    }

    Id draw_from(Id tier) {
        const auto test = [&](Id variant) { return passes(variant); };
        Id drawn = block_.sequential ? mind_.deck().next_in_order(dictionary_.tier_variants[tier], test)
                                     : mind_.deck().draw_unused(tier, blind_draws(tier), mind_.random, test);
        if (drawn == no_id && !block_.sequential) {
            std::vector<Id> passing = hopefuls(tier);
            std::erase_if(passing, [&](Id variant) { return !passes(variant); });
            drawn = draw_among(passing);
        }
        return drawn == no_id ? no_id : weigh_appeal(drawn, dictionary_.tier_variants[tier]);
    }

    /// With an inner life, a draw that falls on a variant with an appeal goes to the most appealing of its rivals.
    Id weigh_appeal(Id drawn, std::span<const Id> rivals) {
        Id chosen = drawn;
        const std::optional<Appeal>& appeal = dictionary_.entry_of(drawn).appeal;
        if (mind_.parameters.affect && appeal) {
            Appeal best = *appeal;
            for (const Id rival : rivals) {
                const std::optional<Appeal>& other = dictionary_.entry_of(rival).appeal;
                if (!other || !passes(rival)) continue;
                mind_.tracer.scored(rival, score_appeal(mind_, *other));
                if (score_appeal(mind_, *other) <= score_appeal(mind_, best)) continue;
                chosen = rival;
                best = *other;
            }
            act_on_appeal(mind_, best);
        }
        return chosen;
    }

    Context& context_;
    const Call& call_;
    Mind& mind_;
    const Dictionary& dictionary_;
    Id id_;
    const Block& block_;
    Want want_;
    int level_;
    std::array<int, level_count> levels_;
    std::vector<Id> keyed_;
    int keyed_priority_ = 0;
};

}  // namespace

Id choose_variant(Context& context, const Call& call, Id block, Want want) {
    return block == no_id ? no_id : Chooser(context, call, block, want).choose();
}

}  // namespace kibun
