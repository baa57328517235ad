#include "hearing/event_table.h"

#include <cstdlib>

#include "text/fold.h"

namespace kibun {
namespace {

std::uint64_t pair_of(Id predicate, Id noun) {
    return std::uint64_t{predicate} << 32 | noun;
}

/// Bad news outweighs good news of the same size.
int gravity(int news) {
    return std::abs(news) * 2 + (news < 0 ? 1 : 0);
}

}  // namespace

EventTable::EventTable(std::span<const EventRule> rules)
    : EventTable(rules, [](std::string_view written) { return std::vector{fold(written)}; }) {}

EventTable::EventTable(std::span<const EventRule> rules, const KeysOf& predicate_keys, const KeysOf& noun_keys) {
    const auto file_all = [](const std::vector<std::string>& words, const KeysOf& keys_of, NameTable& names) {
        std::vector<std::pair<Id, bool>> ids;
        for (const std::string& word : words) {
            const std::size_t first = ids.size();
            for (const std::string& key : keys_of(word)) ids.emplace_back(names.add(key), ids.size() == first);
        }
        return ids;
    };
    outcomes_.reserve(rules.size());
    for (const EventRule& rule : rules) {
        auto predicates = file_all(rule.predicates, predicate_keys, predicates_);
        auto nouns = file_all(rule.with, noun_keys, nouns_);
        for (const std::string& genre : rule.genres) nouns.emplace_back(nouns_.add('@' + fold(genre)), true);
        if (rule.predicates.empty()) predicates.emplace_back(no_id, true);
        if (rule.with.empty() && rule.genres.empty()) nouns.emplace_back(no_id, true);
        for (const auto& [predicate, predicate_as_written] : predicates) {
            for (const auto& [noun, noun_as_written] : nouns) {
                Row& row = rows_[pair_of(predicate, noun)];
                const bool as_written = predicate_as_written && noun_as_written;
                if (as_written || !row.as_written || !rule.standard) row = {to_id(outcomes_.size()), as_written};
            }
        }
        const int opposite = rule.news > 0 ? -1 : rule.news < 0 ? 1 : 0;
        outcomes_.push_back({rule.event, rule.negated_event, rule.news, rule.negated_news.value_or(opposite)});
    }
}

bool EventTable::has_predicate(std::string_view key) const {
    return predicates_.find(key) != no_id;
}

bool EventTable::has_noun(std::string_view key) const {
    return nouns_.find(key) != no_id;
}

Id EventTable::row_of(Id predicate, Id noun) const {
    const auto found = rows_.find(pair_of(predicate, noun));
    return found == rows_.end() ? no_id : found->second.outcome;
}

EventMatch EventTable::match(Id row, bool negated, EventMatch::Fit fit, Id argument) const {
    const Outcome& outcome = outcomes_[row];
    const bool renamed = negated && !outcome.negated_event.empty();
    return {renamed ? outcome.negated_event : outcome.event, negated ? outcome.negated_news : outcome.news, fit,
            argument, renamed};
}

std::optional<EventMatch> EventTable::best_of(Id predicate, std::span<const std::string> nouns, std::string_view mark,
                                              bool negated, EventMatch::Fit fit) const {
    std::optional<EventMatch> best;
    std::pair<int, Id> best_rank;
    for (Id index = 0; index < nouns.size(); ++index) {
        const Id noun = mark.empty() ? nouns_.find(nouns[index]) : nouns_.find(std::string(mark) + nouns[index]);
        const Id row = noun == no_id ? no_id : row_of(predicate, noun);
        if (row == no_id) continue;
        const EventMatch found = match(row, negated, fit, index);
        const std::pair rank(gravity(found.news), row);
        if (best && rank <= best_rank) continue;
        best = found;
        best_rank = rank;
    }
    return best;
}

std::optional<EventMatch> EventTable::find(const EventQuery& query) const {
    using enum EventMatch::Fit;
    std::vector<Id> names;
    for (const std::string& name : query.predicates) {
        if (const Id id = predicates_.find(name); id != no_id) names.push_back(id);
    }
    for (const Id name : names) {
        if (auto found = best_of(name, query.arguments, "", query.negated, predicate_and_word)) return found;
    }
    for (const Id name : names) {
        if (auto found = best_of(name, query.genres, "@", query.negated, predicate_and_genre)) return found;
    }
    // 葬式に行けなかった is still about a funeral: denying the predicate does not deny the noun.
    std::optional<EventMatch> alone = best_of(no_id, query.arguments, "", false, word);
    if (!alone) alone = best_of(no_id, query.genres, "@", false, word);
    for (const Id name : names) {
        const Id row = row_of(name, no_id);
        if (row == no_id) continue;
        const EventMatch found = match(row, query.negated, predicate, no_id);
        return alone && gravity(alone->news) > gravity(found.news) ? alone : found;
    }
    return alone;
}

}  // namespace kibun
