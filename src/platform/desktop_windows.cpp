#include "platform/desktop.h"

#include "platform/wide_windows.h"
// These need windows.h before them.
#include <shellapi.h>

#include <algorithm>

namespace kibun {

bool open_on_desktop(const std::string& place) {
    std::wstring wide = to_wide(place);
    const bool address = place.starts_with("http://");
    if (!address) std::replace(wide.begin(), wide.end(), L'/', L'\\');
    // To `open` a folder would run a program of the same name beside it.
    constexpr INT_PTR highest_error = 32;
    return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, address ? L"open" : L"explore", wide.c_str(), nullptr,
                                                   nullptr, SW_SHOWNORMAL)) > highest_error;
}

}  // namespace kibun
