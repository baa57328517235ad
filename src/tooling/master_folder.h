// From the folder that an author names to the one that holds the dictionaries, and back.
#pragma once

#include <optional>
#include <string>

namespace kibun {

bool is_ghost_folder(const std::string& folder);

/// The master folder, given it or the ghost's root. Throws Failure if it is neither.
std::string master_folder(std::string ghost);

/// The folder that holds the `ghost/master` in which `master` lies, as an absolute path.
std::optional<std::string> ghost_root(const std::string& master);

}  // namespace kibun
