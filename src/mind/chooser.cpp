// Of the variants whose gates pass: the highest priority, then the highest keyword score, then the mood nearest the
// emotion level on the way to 0, then a draw without repeats.
//
// Variants with keys come from the key index. The others lie in tiers of equal priority and mood, which are tried in
// order, so most gates are never tested.
#include "mind/chooser.h"

#include <algorithm>
#include <array>

#include "mind/builtins.h"
#include "mind/gates.h"
#include "mind/inner_life.h"

namespace kibun {
namespace {

constexpr std::size_t remembered_talks = 10;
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
    Chooser(Mind& mind, Turn& turn, Id block, Want want)
        : mind_(mind),
          turn_(turn),
          dictionary_(mind.dictionary),
          id_(block),
          block_(dictionary_.blocks[block]),
          want_(want),
          level_(mind.level()),
          levels_(levels_by_preference(level_)) {}

    Id choose() {
        if (block_.has_keys && want_ != Want::keyless) find_keyed();
        if (mind_.tracer.wants_verdicts()) trace_verdicts();
        if (want_ == Want::keyed) return draw_keyed();

        for (Id tier = block_.first_tier; tier < block_.end_tier;) {
            const int priority = dictionary_.tiers[tier].priority;
            if (!keyed_.empty() && priority <= keyed_priority_) break;
            std::array<Id, level_count> by_level{};
            by_level.fill(no_id);
            for (; tier < block_.end_tier && dictionary_.tiers[tier].priority == priority; ++tier) {
                if (!dictionary_.tiers[tier].keyed) by_level[index_of(dictionary_.tiers[tier].mood)] = tier;
            }
            if (const Id variant = draw_by_level(by_level); variant != no_id) return variant;
        }
        return draw_keyed();
    }

private:
    static std::size_t index_of(int level) { return static_cast<std::size_t>(level) + highest_level; }
    [[nodiscard]] bool is_talk() const { return id_ == dictionary_.talk; }

    [[nodiscard]] bool is_wanted(Id variant) const {
        if (want_ != Want::silent && want_ != Want::with_reply && want_ != Want::with_speech) return true;
        const std::span<const Piece> pieces = dictionary_.pieces_of(dictionary_.variants[variant]);
        return want_ == Want::silent ? pieces.empty()
                                     : std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
                                           if (want_ == Want::with_reply) return piece.kind == Piece::Kind::reply;
                                           return piece.kind != Piece::Kind::reply &&
                                                  piece.kind != Piece::Kind::speaker && piece.kind != Piece::Kind::line;
                                       });
    }

    bool passes(Id variant) { return is_wanted(variant) && test_gates(mind_, turn_, variant); }

    [[nodiscard]] bool is_recent(Id variant) const {
        const std::vector<std::uint32_t>& recent = mind_.state.recent_talks;
        return std::find(recent.begin(), recent.end(),
                         static_cast<std::uint32_t>(dictionary_.variants[variant].fingerprint)) != recent.end();
    }

    void trace_verdicts() {
        for (const Id variant : dictionary_.block_variants[id_]) {
            const Entry& entry = dictionary_.entry_of(variant);
            if (!entry.gated() || !is_wanted(variant) || want_ == (entry.keyed() ? Want::keyless : Want::keyed))
                continue;
            mind_.tracer.verdict(variant, test_gates(mind_, turn_, variant));
        }
    }

    /// Keeps those with the highest priority and, among them, the highest score.
    void find_keyed() {
        int best_score = 0;
        for (const Id variant : mind_.keys(turn_).woken(id_)) {
            // A talk that names its own key would otherwise wake itself for ever.
            if (!is_wanted(variant) || (is_talk() && is_recent(variant))) continue;
            const Verdict verdict = test_gates(mind_, turn_, variant);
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
        const Id drawn =
            block_.sequential ? mind_.deck.next_in_order(keyed_, all) : mind_.deck.draw_among(keyed_, mind_.random);
        return settle(drawn, keyed_);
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

    /// The variants of a tier that its guards do not rule out, in file order. Valid until the next call.
    /// If there are more than `most`, so many may be all that is listed.
    std::span<const Id> hopefuls(Id tier, std::size_t most = no_id) {
        const GuardedTier* index = guards_of(tier);
        if (index == nullptr) return dictionary_.tier_variants[tier];
        if (index->unguarded.size() > most) return index->unguarded;
        hopefuls_ = index->unguarded;
        for (const Guards& guards : index->guards) {
            const auto [code, operand] = guards.watched();
            guards.find(code == Code::variable ? mind_.variable(operand)
                                               : read_builtin(mind_, turn_, static_cast<Builtin>(operand)),
                        most, hopefuls_);
        }
        std::sort(hopefuls_.begin(), hopefuls_.end());
        return hopefuls_;
    }

    bool has_fresh_talk(Id tier) {
        if (dictionary_.tiers[tier].ungated > remembered_talks && want_ == Want::any) return true;
        const auto is_fresh = [&](Id variant) { return !is_recent(variant) && passes(variant); };
        // Where many pass, one of the first few does, and listing the hopefuls would be the slower way.
        std::span<const Id> variants = dictionary_.tier_variants[tier];
        if (variants.size() > blind_tries && std::none_of(variants.begin(), variants.begin() + blind_tries, is_fresh))
            variants = hopefuls(tier);
        return std::any_of(variants.begin(), variants.end(), is_fresh);
    }

    Id draw_from(Id tier) {
        const auto test = [&](Id variant) { return passes(variant); };
        Id tries = no_id;
        if (guards_of(tier) != nullptr) tries = hopefuls(tier, blind_tries).size() > blind_tries ? blind_tries : 0;
        Id drawn = block_.sequential ? mind_.deck.next_in_order(dictionary_.tier_variants[tier], test)
                                     : mind_.deck.draw_unused(tier, tries, mind_.random, test);
        if (drawn == no_id && !block_.sequential) {
            std::vector<Id> passing;
            const std::span<const Id> variants = hopefuls(tier);
            std::copy_if(variants.begin(), variants.end(), std::back_inserter(passing), test);
            drawn = mind_.deck.draw_among(passing, mind_.random);
        }
        return drawn == no_id ? no_id : settle(drawn, dictionary_.tier_variants[tier]);
    }

    /// With an inner life, a draw that falls on a variant with an appeal goes to the most appealing of its rivals.
    Id settle(Id drawn, std::span<const Id> rivals) {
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
            act_on_appeal(mind_, turn_, best);
        }
        if (is_talk()) {
            std::vector<std::uint32_t>& recent = mind_.state.recent_talks;
            while (recent.size() >= remembered_talks) recent.erase(recent.begin());
            recent.push_back(static_cast<std::uint32_t>(dictionary_.variants[chosen].fingerprint));
        }
        return chosen;
    }

    Mind& mind_;
    Turn& turn_;
    const Dictionary& dictionary_;
    Id id_;
    const Block& block_;
    Want want_;
    int level_;
    std::array<int, level_count> levels_;
    std::vector<Id> hopefuls_;
    std::vector<Id> keyed_;
    int keyed_priority_ = 0;
};

}  // namespace

Id choose_variant(Mind& mind, Turn& turn, Id block, Want want) {
    return block == no_id ? no_id : Chooser(mind, turn, block, want).choose();
}

}  // namespace kibun
