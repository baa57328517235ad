// Files in memory, on their way into an archive or a folder.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/baseware_text.h"

namespace kibun {

/// Bytes by relative path, with `/`. The order of the paths is the order of every list and archive.
using FileSet = std::map<std::string, std::string>;

/// The most that one ghost may hold. kibun.exe has 2 GB for the files, their copies for the server and their archive.
inline constexpr std::size_t release_bytes = std::size_t{400} << 20;

/// Nothing if there is no such file. Throws Failure if there is one that cannot be read.
std::optional<std::string> read_if_present(const std::string& path);
/// Every file below a folder. Throws Failure if a part of it cannot be listed.
std::vector<std::string> list_or_fail(const std::string& folder);

/// As Windows compares paths: composed, and in lower case.
std::string path_key(std::string_view path);
/// The same for a path in one of the author's lists, which may have either slash.
std::string typed_path_key(std::string_view path);

/// The folder that holds the `ghost/master` in which `master` lies, as an absolute path.
std::optional<std::string> ghost_root(const std::string& master);
/// What goes before a name in `folder` to name it from `ancestor`: `ghost/master/`, or nothing if they are the same.
std::string path_from(const std::string& ancestor, const std::string& folder);
/// Absolute, with links followed and without a final slash. It need not exist.
std::string resolved_path(const std::string& path);

/// A line of one of the baseware's lists, whole, since a path may hold a comma.
struct ListLine {
    Id number = 0;
    std::string text;
};
/// Without blank lines, `//` comments and the `charset` line. Nothing if the file is UTF-16, or is not text.
std::optional<std::vector<ListLine>> read_list(std::string_view bytes);

}  // namespace kibun
