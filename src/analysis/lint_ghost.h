// Every problem of a ghost: those of its load, and those that only the lints find.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/load.h"

namespace kibun {

/// By place, with the causes of other problems first. The ghost must have been compiled with its writing kept.
/// Without a master folder its files are loose dictionaries, which have no shell, and whose callers are unknown.
std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const std::optional<std::string>& master);

}  // namespace kibun
