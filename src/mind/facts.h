// What the ghost has been told and keeps: `remember`, `recall` and `forget`. A plan is a fact with a day.
#pragma once

#include <string_view>

#include "mind/mind.h"

namespace kibun {

/// Keys ignore case, width and kana. Null if there is none.
const Fact* find_fact(const Mind& mind, std::string_view key);

/// Replaces the fact with that key. When there are too many, the one that was told longest ago goes.
void remember_fact(Mind& mind, std::string_view key, const Value& value, Day today, std::optional<Day> planned);
void forget_fact(Mind& mind, std::string_view key);
void forget_all_facts(Mind& mind);

/// Those whose keys begin so, newest first.
std::vector<const Fact*> facts_under(const Mind& mind, std::string_view prefix);

}  // namespace kibun
