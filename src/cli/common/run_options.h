// The arguments shared by the commands that run a ghost.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/common/command.h"
#include "ghost/engine.h"

namespace kibun::cli {

struct RunOptions {
    std::string ghost;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> clock;
    bool from_save = false;
    bool save = false;

    /// GHOST, then `own`, then the options for the fields above.
    std::vector<Argument> arguments(std::vector<Argument> own);

    /// Both throw Failure for a bad argument.
    [[nodiscard]] std::optional<Time> start_time() const;
    [[nodiscard]] EngineOptions engine_options() const;
};

/// For when a command has ended. Throws Failure if it ran a ghost with `--save`, and that left something unsaved.
void require_saved();

}  // namespace kibun::cli
