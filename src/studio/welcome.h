// Before a ghost is open: choosing a folder, and making a ghost in it.
#pragma once

#include <string>

#include "studio/json.h"

namespace kibun::studio {

/// The names of the folders in one, and which of them are ghosts. It opens no file. Empty means the current folder.
Json folders_in(const std::string& folder);

/// Gives the new ghost's folder. The sample is made only once in a place.
std::string make_ghost_in(const std::string& parent, const std::string& name, const std::string& starter);

/// A path as people paste it: Explorer's "Copy as path" puts it in quotes.
std::string pasted_path(std::string_view text);

}  // namespace kibun::studio
