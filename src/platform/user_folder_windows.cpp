#include "platform/system.h"
#include "platform/user_folder.h"

namespace kibun {

std::string user_settings_folder() {
    // APPDATA would roam to the user's other machines.
    const std::string base = environment_variable("LOCALAPPDATA");
    return base.empty() ? "" : base + "\\Kibun";
}

}  // namespace kibun
