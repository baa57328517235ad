// A ghost's state for the page, and the statements that change it.
#pragma once

#include <string>

#include "mind/mind.h"
#include "studio/json.h"

namespace kibun::studio {

Json mind_json(const Mind& mind, Time now);

// `typed` is what stands in the value's field: text as it is, and anything else as the language writes it.
std::string assignment(const Mind& mind, const std::string& name, const std::string& typed);
std::string remembering(const Mind& mind, const std::string& key, const std::string& typed);
std::string forgetting(const std::string& key);

/// No statement can do this.
void set_gauge(Mind& mind, const std::string& name, double value);

}  // namespace kibun::studio
