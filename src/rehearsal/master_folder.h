// From the folder that an author names to the one that holds the dictionaries.
#pragma once

#include <string>

namespace kibun {

bool is_ghost_folder(const std::string& folder);

/// The master folder, given it or the ghost's root. Throws Failure if it is neither.
std::string master_folder(std::string ghost);

}  // namespace kibun
