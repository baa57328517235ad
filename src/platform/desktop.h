// The user's desktop. Only the program has this: see src/CMakeLists.txt.
#pragma once

#include <string>

namespace kibun {

/// Shows a web address in the browser, or a folder in the file manager. False if nothing could be started.
bool open_on_desktop(const std::string& place);

}  // namespace kibun
