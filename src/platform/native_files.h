// The file operations under files.h. posix.cpp and windows.cpp each define them.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <system_error>
#include <vector>

namespace kibun {

enum class OpenMode { read, write };
std::FILE* open_file(const std::string& path, OpenMode mode);
std::error_code measure_file(std::FILE* file, std::uint64_t& size);
bool flush_to_disk(std::FILE* file);
/// Replaces `to` in one step.
std::error_code rename_file(const std::string& from, const std::string& to);

// A failure of these two shows in whatever is tried next.
void make_folder(const std::string& path);
void remove_file(const std::string& path);

struct FolderEntry {
    std::string name;
    bool is_folder;
};
/// Files and folders only, with links followed.
std::error_code read_folder(const std::string& path, std::vector<FolderEntry>& entries);

}  // namespace kibun
