// The GHOST argument.
#pragma once

#include <string>

#include "cli/common/command.h"
#include "compiler/load.h"
#include "tooling/master_folder.h"

namespace kibun::cli {

Argument ghost_argument(std::string& target);

/// var/settings.ini and var/learned.csv, as the ghost would read them. Prints any trouble with them.
std::vector<GhostFile> read_overlays(const std::string& master);

/// `kibun config GHOST get` and `kibun config get GHOST` are the same.
void put_action_second(std::string& ghost, std::string& action, std::initializer_list<std::string_view> actions);

}  // namespace kibun::cli
