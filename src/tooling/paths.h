// Naming and comparing paths. A ghost runs on Windows wherever it is made, so Windows' rules hold on every system.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// Whether a file or a folder can have this name there: it is no `..`, drive, stream or device.
bool windows_can_name(std::string_view name);

/// As Windows compares paths: composed, and in lower case.
std::string path_key(std::string_view path);
/// The same for a path that an author typed, which may have either slash.
std::string typed_path_key(std::string_view path);

/// Whether it is the folder or lies below it, byte for byte. Nothing lies in a folder without a name.
bool lies_in(std::string_view path, std::string_view folder);

/// Without `.`, `..` or a final slash. No link is followed, and an empty name is the current folder.
std::string absolute_folder(const std::string& folder);
/// Absolute, with links followed and without a final slash. It need not exist.
std::string resolved_path(const std::string& path);
/// What goes before a name in `folder` to name it from `ancestor`: `ghost/master/`, or nothing if they are the same.
std::string path_from(const std::string& ancestor, const std::string& folder);

}  // namespace kibun
