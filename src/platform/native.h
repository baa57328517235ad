// The file operations that the standard library lacks. posix.cpp and windows.cpp each define them.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace kibun {

std::filesystem::path native_path(std::string_view utf8);
/// With `/` between folders.
std::string utf8_path(const std::filesystem::path& path);

enum class OpenMode { read, write };
std::FILE* open_file(const std::string& path, OpenMode mode);
bool flush_to_disk(std::FILE* file);

}  // namespace kibun
