// The GHOST argument.
#pragma once

#include <string>

#include "cli/common/command.h"

namespace kibun::cli {

Argument ghost_argument(std::string& target);

bool is_ghost_folder(const std::string& folder);

/// The master folder, given it or the ghost's root. Throws Failure if it is neither.
std::string master_folder(std::string ghost);

}  // namespace kibun::cli
