#include "platform/files.h"

#include <algorithm>
#include <cerrno>
#include <memory>

#include "platform/native_files.h"
#include "platform/system.h"

namespace kibun {
namespace {

constexpr std::string_view temporary_ending = ".tmp";

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

std::error_code last_errno() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_and_flush(const std::string& path, std::string_view bytes) {
    std::FILE* file = open_file(path, OpenMode::write);
    if (file == nullptr) return last_errno();
    std::error_code error;
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (!written || std::fflush(file) != 0 || !flush_to_disk(file)) error = last_errno();
    if (std::fclose(file) != 0 && !error) error = last_errno();
    return error;
}

void make_folders_above(const std::string& path) {
    const std::size_t last = path.find_last_of("/\\");
    if (last == std::string::npos || path_exists(path.substr(0, last))) return;
    for (std::size_t end = 0; (end = path.find_first_of("/\\", end + 1)) <= last;) make_folder(path.substr(0, end));
}

}  // namespace

FileContent read_file(const std::string& path, std::size_t limit) {
    const std::unique_ptr<std::FILE, FileCloser> file(open_file(path, OpenMode::read));
    if (!file) return {{}, last_errno()};
    std::uint64_t size = 0;
    if (const std::error_code error = measure_file(file.get(), size)) return {{}, error};
    if (size > limit) return {{}, std::make_error_code(std::errc::file_too_large)};

    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return {{}, last_errno()};
    // A pipe has no size.
    for (int byte = 0; size == 0 && (byte = std::fgetc(file.get())) != EOF; bytes += static_cast<char>(byte)) {
        if (bytes.size() == limit) return {{}, std::make_error_code(std::errc::file_too_large)};
    }
    return {std::move(bytes), {}};
}

std::error_code write_file(const std::string& path, std::string_view bytes) {
    make_folders_above(path);
    const std::string temporary = path + '.' + std::to_string(fresh_seed() % 999'999'937) += temporary_ending;
    std::error_code error = write_and_flush(temporary, bytes);
    if (!error) error = rename_file(temporary, path);
    if (error) remove_file(temporary);
    return error;
}

void remove_unfinished_writes(const std::string& path) {
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    std::vector<FolderEntry> entries;
    if (read_folder(folder + '.', entries)) return;
    for (const FolderEntry& entry : entries) {
        const std::string found = folder + entry.name;
        if (found.starts_with(path) && found.ends_with(temporary_ending)) remove_file(found);
    }
}

FileList list_files(const std::string& folder) {
    FileList list;
    if (!path_exists(folder)) return list;
    // Links can make a tree endless.
    constexpr std::size_t most_folders = 10'000;
    std::vector<std::string> folders{""};
    for (std::size_t index = 0; index < folders.size(); ++index) {
        const std::string prefix = folders[index];
        std::vector<FolderEntry> entries;
        if (const std::error_code error = read_folder(folder + '/' += prefix, entries)) list.error = error;
        for (const FolderEntry& entry : entries) {
            if (!entry.is_folder) {
                list.paths.push_back(prefix + entry.name);
            } else if (folders.size() < most_folders) {
                folders.push_back(prefix + entry.name + '/');
            } else {
                list.error = std::make_error_code(std::errc::too_many_links);
            }
        }
    }
    std::sort(list.paths.begin(), list.paths.end());
    return list;
}

std::string describe(std::error_code error) {
    const std::error_condition condition = error.default_error_condition();
    if (condition.category() == std::generic_category()) return condition.message();
    return "system error " + std::to_string(error.value());
}

}  // namespace kibun
