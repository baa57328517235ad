// Whole-file reads and crash-safe writes. Paths are UTF-8 on every platform.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace kibun {

struct FileContent {
    std::string bytes;
    std::error_code error;

    [[nodiscard]] bool missing() const {
        return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
    }
};

/// A file longer than `limit` is not read, and gives `file_too_large`.
FileContent read_file(const std::string& path, std::size_t limit);

/// Writes beside `path`, flushes to the disk and renames, so that `path` is always whole. Creates the folder.
/// No two writers share a temporary file, so of two at once, one wins whole.
std::error_code write_file(const std::string& path, std::string_view bytes);

/// Removes the temporary files that killed writers left of `path`, and of any file named `path` and more. Only for one
/// who knows that nobody else is writing them.
void remove_unfinished_writes(const std::string& path);

bool path_exists(const std::string& path);

/// One spelling for every way of naming an existing folder. Empty if there is no such folder.
std::string full_path(const std::string& folder);

struct FileList {
    std::vector<std::string> paths;  ///< Relative, with `/`, in byte order.
    std::error_code error;
};

/// Every file below `folder`. A folder that does not exist is empty.
FileList list_files(const std::string& folder);

/// A number that changes whenever the file is saved; 0 if there is no file.
std::uint64_t file_stamp(const std::string& path);

/// The cause in ASCII, whatever the system's language.
std::string describe(std::error_code error);

}  // namespace kibun
