#include "platform/system.h"
#include "platform/user_folder.h"
#include "platform/wide_windows.h"

namespace kibun {

std::string user_settings_folder() {
    // APPDATA would roam to the user's other machines.
    const std::string base = environment_variable("LOCALAPPDATA");
    return base.empty() ? "" : base + "\\Kibun";
}

std::string full_path(const std::string& folder) {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    const DWORD size = GetFullPathNameW(to_wide(folder + "\\.").c_str(), longest, path.data(), nullptr);
    path.resize(size < longest ? size : 0);
    if (GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES) return {};
    CharLowerBuffW(path.data(), size);
    return from_wide(path);
}

}  // namespace kibun
