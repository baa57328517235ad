// Writes out a whole ghost from the files inside the program.
#pragma once

#include <map>
#include <string>

namespace kibun {

/// All that a ghost of this name would have, by path. It lacks the DLL if there is none to be had.
std::map<std::string, std::string> starter_contents(const std::string& starter, const std::string& name);

/// `starter` is `ja`, `en`, `sample` or `sample-en`. The folder's name becomes the ghost's. Throws Failure if the
/// folder has anything in it. False if there was no shiori.dll to put in.
bool make_ghost(const std::string& folder, const std::string& starter);

}  // namespace kibun
