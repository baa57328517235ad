#include "mind/facts.h"

#include <algorithm>

#include "text/fold.h"

namespace kibun {

const Fact* find_fact(const Mind& mind, std::string_view key) {
    const auto found = mind.state().facts.find(fold(key));
    return found == mind.state().facts.end() ? nullptr : &found->second;
}

void remember_fact(Mind& mind, std::string_view key, const Value& value, Day today, std::optional<Day> planned) {
    const std::vector<const Fact*> all = facts_under(mind, "");
    Fact fact{std::string(key), value.marked(true), today, planned, all.empty() ? 0 : all.front()->order + 1};
    if (all.size() >= limits::facts && find_fact(mind, key) == nullptr) forget_fact(mind, std::string(all.back()->key));
    mind.tracer.remembered(key, &fact);
    mind.change_entry(&Ledger::facts, fold(key), std::move(fact));
}

void forget_fact(Mind& mind, std::string_view key) {
    if (find_fact(mind, key) != nullptr) mind.tracer.remembered(key, nullptr);
    mind.change_entry(&Ledger::facts, fold(key), std::nullopt);
}

void forget_all_facts(Mind& mind) {
    while (!mind.state().facts.empty()) {
        const auto& [folded, fact] = *mind.state().facts.begin();
        mind.tracer.remembered(fact.key, nullptr);
        mind.change_entry(&Ledger::facts, std::string(folded), std::nullopt);
    }
}

std::vector<const Fact*> facts_under(const Mind& mind, std::string_view prefix) {
    const std::string folded = fold(prefix);
    const ByName<Fact>& all = mind.state().facts;
    std::vector<const Fact*> found;
    for (auto each = all.lower_bound(folded); each != all.end() && each->first.starts_with(folded); ++each)
        found.push_back(&each->second);
    std::stable_sort(found.begin(), found.end(), [](const Fact* a, const Fact* b) { return a->order > b->order; });
    return found;
}

}  // namespace kibun
