// Writes out a whole ghost from the files inside the program.
#pragma once

#include <string>

namespace kibun {

/// `starter` is `ja`, `en` or `sample`. The folder's name becomes the ghost's. Throws Failure if the folder has
/// anything in it. False if there was no shiori.dll to put in.
bool make_ghost(const std::string& folder, const std::string& starter);

}  // namespace kibun
