// Files in memory, on their way into an archive or a folder.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kibun {

/// Bytes by relative path, with `/`. The order of the paths is the order of every list and archive.
using FileSet = std::map<std::string, std::string>;

/// The most that one ghost may hold. kibun.exe has 2 GB for the files, their copies for the server and their archive.
inline constexpr std::size_t release_bytes = std::size_t{400} << 20;

/// Nothing if there is no such file. Throws Failure if there is one that cannot be read.
std::optional<std::string> read_if_present(const std::string& path);
/// Every file below a folder. Throws Failure if a part of it cannot be listed.
std::vector<std::string> list_or_fail(const std::string& folder);

}  // namespace kibun
