// Paths for std::filesystem. It brings most of the C++ locale with it, so nothing in the DLL includes this.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kibun {

inline std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// With `/` between folders.
inline std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace kibun
