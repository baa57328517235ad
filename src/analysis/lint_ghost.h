// Every problem of a ghost: those of its load, and those that only the lints find.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/load.h"
#include "shell/shell.h"

namespace kibun {

/// What the lints need of a ghost's folder, beyond what a load reads. An editor keeps it from one edit to the next.
struct Surroundings {
    /// Without a folder the files are loose dictionaries, which have no shell, and whose callers are unknown.
    bool has_folder = false;
    bool has_descript = false;
    std::optional<Shell> shell{};
    std::vector<Diagnostic> diagnostics{};
};
/// `base` is the parameter of that name.
Surroundings read_surroundings(const std::string& master, const std::string& base);

/// By place, with the causes of other problems first. The ghost must have been compiled with its writing kept.
std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const Surroundings& surroundings);
std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const std::optional<std::string>& master);

}  // namespace kibun
