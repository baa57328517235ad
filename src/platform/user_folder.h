// What belongs to the person at this machine, and not to any ghost.
#pragma once

#include <string>

namespace kibun {

/// Kibun's folder among this user's settings on this machine. It may not exist yet. Empty if the user has none.
std::string user_settings_folder();

/// One spelling for every way of naming an existing folder. Empty if there is no such folder.
std::string full_path(const std::string& folder);

}  // namespace kibun
