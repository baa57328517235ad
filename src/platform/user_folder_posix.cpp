#include "platform/system.h"
#include "platform/user_folder.h"

namespace kibun {

std::string user_settings_folder() {
    if (const std::string base = environment_variable("XDG_CONFIG_HOME"); base.starts_with('/')) return base + "/kibun";
    const std::string home = environment_variable("HOME");
    return home.empty() ? "" : home + "/.config/kibun";
}

}  // namespace kibun
