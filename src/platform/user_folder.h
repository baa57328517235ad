// What belongs to the person at this machine, and not to any ghost.
#pragma once

#include <string>

namespace kibun {

/// Kibun's folder among this user's settings on this machine. It may not exist yet. Empty if the user has none.
std::string user_settings_folder();

}  // namespace kibun
