#include "mind/eliza.h"

#include <algorithm>
#include <map>

#include "base/problems/eliza.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// A reply that only echoes, and has nothing to echo.
bool is_blank(const Dictionary& dictionary, Id variant, const std::vector<std::string>& captures) {
    const std::span<const Piece> pieces = dictionary.pieces_of(dictionary.variants[variant]);
    return std::all_of(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        if (const auto* slot = std::get_if<piece::Slot>(&piece))
            return slot->source == piece::Slot::Source::capture && captures[slot->which].empty();
        const auto* text = std::get_if<piece::Text>(&piece);
        return text != nullptr && trim(dictionary.text_of(text->span)).empty();
    });
}

}  // namespace

Eliza::Eliza(Mind& mind, Turn& turn, const Utterance& message, std::span<const Id> passed)
    : mind_(mind), turn_(turn), script_(mind.dictionary.eliza), japanese_(has_japanese(message.text.original())) {
    if (script_.keys.empty() && script_.quit.size() == 0) return;
    // What `pre` makes of a message is another message, to be heard by the same ears.
    const std::string rewritten = substitute(script_.pre, std::string(message.text.original()));
    clauses_ = rewritten == message.text.original()
                   ? split_clauses(mind.dictionary, message, passed)
                   : split_clauses(mind.dictionary, mind.analyser.analyse(rewritten, mind.dictionary.words), passed);
}

Id draw_eliza_line(Mind& mind, const std::vector<Id>& variants, bool japanese) {
    std::vector<Id> fitting = variants;
    std::erase_if(fitting, [&](Id variant) { return has_japanese(mind.dictionary.literal_text(variant)) != japanese; });
    if (fitting.empty()) fitting = variants;
    return fitting.empty() ? no_id : fitting[mind.random.below(fitting.size())];
}

std::optional<Reassembly> Eliza::farewell() {
    const auto quits = [&](const Clause& clause) { return script_.quit.find(clause.text().folded()) != no_id; };
    if (script_.final.empty() || std::none_of(clauses_.begin(), clauses_.end(), quits)) return std::nullopt;
    return Reassembly{draw_eliza_line(mind_, script_.final, japanese_), {}};
}

void Eliza::overhear() {
    overhearing_ = true;
    answer();
    overhearing_ = false;
}

std::optional<Reassembly> Eliza::answer() {
    // Each key, with its clause, and whether it was found there only as a negated word.
    std::vector<std::pair<Id, std::size_t>> found;
    std::map<std::pair<Id, std::size_t>, bool> negated;
    for (std::size_t clause = 0; clause < clauses_.size(); ++clause) {
        for (const Clause::Occurrence& occurrence : clauses_[clause].occurrences()) {
            for (const Id key : script_.keys_of_set[occurrence.set]) {
                const auto [known, added] = negated.try_emplace({key, clause}, true);
                known->second &= occurrence.negated;
                if (added) found.emplace_back(key, clause);
            }
        }
    }
    std::stable_sort(found.begin(), found.end(), [&](const auto& a, const auto& b) {
        return script_.keys[a.first].rank > script_.keys[b.first].rank;
    });
    for (const auto& [key, clause] : found) {
        looped_ = negation_spelt_ = false;
        negated_key_ = negated[{key, clause}];
        if (std::optional<Reassembly> reply = try_key(key, clauses_[clause], 0)) return reply;
    }
    return std::nullopt;
}

std::optional<Reassembly> Eliza::fallback() {
    if (script_.none_key == no_id) return std::nullopt;
    if (clauses_.empty()) clauses_.emplace_back(script_, std::string(), false, std::vector<Clause::Occurrence>());
    looped_ = negated_key_ = false;
    const ElizaKey& key = script_.keys[script_.none_key];
    mind_.tracer.eliza_tried(key, clauses_.back().text().original());
    // A ghost with a script in each language shrugs in the language that it was spoken to in.
    for (const bool same_language : {true, false}) {
        for (const ElizaPattern& pattern : key.patterns) {
            if ((pattern.japanese == japanese_) != same_language) continue;
            if (std::optional<Reassembly> reply = try_pattern(key, pattern, clauses_.back(), 0)) return reply;
        }
    }
    return std::nullopt;
}

std::optional<Reassembly> Eliza::try_key(Id key, const Clause& clause, int hops) {
    const ElizaKey& tried = script_.keys[key];
    mind_.tracer.eliza_tried(tried, clause.text().original());
    for (auto pattern = tried.patterns.begin(); pattern != tried.patterns.end() && !looped_; ++pattern) {
        if (std::optional<Reassembly> reply = try_pattern(tried, *pattern, clause, hops)) return reply;
    }
    return std::nullopt;
}

std::optional<Reassembly> Eliza::try_pattern(const ElizaKey& key, const ElizaPattern& pattern, const Clause& clause,
                                             int hops) {
    std::optional<Clause::Fit> fit = clause.match(pattern, turn_);
    if (!fit) return std::nullopt;
    // A negated word counts only where this pattern, or one that led here, is about the negation.
    negation_spelt_ |= fit->spells_negation;
    if ((negated_key_ || fit->took_negated) && !negation_spelt_) return std::nullopt;
    std::vector<std::string>& captures = fit->captures;
    turn_.spend(200, pattern.where);
    mind_.tracer.eliza_matched(key, pattern);
    for (std::string& capture : captures) capture = substitute(script_.post, std::move(capture));

    if (!pattern.memories.empty() && std::find(remembered_.begin(), remembered_.end(), &pattern) == remembered_.end()) {
        remembered_.push_back(&pattern);
        memories.push_back({pattern.memories[rotate(~pattern.fingerprint, pattern.memories.size(), true)], captures});
    }
    if (pattern.replies.empty()) return std::nullopt;

    const ElizaReply& reply = pattern.replies[rotate(pattern.fingerprint, pattern.replies.size(), !overhearing_)];
    if (reply.variant != no_id) {
        if (is_blank(mind_.dictionary, reply.variant, captures)) return std::nullopt;
        return Reassembly{reply.variant, std::move(captures)};
    }
    if (hops < limits::goto_hops) return try_key(reply.target, clause, hops + 1);
    if (!overhearing_) turn_.report(Mistake(problem::goto_loop, reply.where, key.name));
    looped_ = true;
    return std::nullopt;
}

std::size_t Eliza::rotate(std::uint64_t fingerprint, std::size_t count, bool advance) {
    if (count == 1) return 0;
    const auto found = mind_.state().rotations.find(fingerprint);
    const std::size_t index = found == mind_.state().rotations.end() ? 0 : found->second % count;
    if (advance) mind_.change_entry(&Ledger::rotations, fingerprint, to_id(index + 1));
    return index;
}

}  // namespace kibun
