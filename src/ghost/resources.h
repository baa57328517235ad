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

/// What the OnTranslate block makes of a script that is about to be played. Empty if it leaves it alone.
std::string translate(Exchange& exchange);

/// What the baseware, or a base, calls the user.
void note_nickname(Mind& mind, std::string_view name);
void note_other_ghosts(Mind& mind, const Request& request);

}  // namespace kibun
