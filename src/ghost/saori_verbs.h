// What another SHIORI can ask of Kibun as a SAORI, besides `hear`: `say`, `word`, `get` and `set`.
#pragma once

#include <optional>
#include <string>

#include "ghost/exchange.h"

namespace kibun {

/// The References are the call's arguments. A value that was asked for is no speech, and comes back here.
/// Throws Refusal for a verb or a name that is unknown.
std::optional<std::string> obey_saori_call(Exchange& exchange);

}  // namespace kibun
