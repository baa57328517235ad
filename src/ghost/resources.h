// What the baseware asks for, and what it tells of the user and other ghosts.
#pragma once

#include <string>
#include <string_view>

#include "ghost/exchange.h"

namespace kibun {

/// `version`, `name`, `craftman` and `craftmanw`, which describe Kibun itself. Empty for any other ID.
std::string_view identity_resource(std::string_view id);

/// The author's `@resource` block, else the engine's own answer. Empty if there is neither.
std::string answer_resource(Exchange& exchange);

/// Takes note of the user's name and of the other ghosts.
void take_notice(Surroundings& surroundings, const Request& request);

}  // namespace kibun
