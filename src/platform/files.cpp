#include "platform/files.h"

#include <algorithm>
#include <cerrno>
#include <memory>

#include "platform/native.h"

namespace kibun {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

FileContent read_file(const std::string& path, std::size_t limit) {
    const std::unique_ptr<std::FILE, FileCloser> file(open_file(path, OpenMode::read));
    if (!file) return {{}, last_errno()};
    std::error_code error;
    const std::uintmax_t size = fs::file_size(native_path(path), error);
    if (error) return {{}, error};
    if (size > limit) return {{}, std::make_error_code(std::errc::file_too_large)};

    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (std::fread(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return {{}, last_errno()};
    return {std::move(bytes), {}};
}

std::error_code write_file(const std::string& path, std::string_view bytes) {
    // A folder that cannot be made shows up as the failure to open the file.
    std::error_code ignored;
    fs::create_directories(native_path(path).parent_path(), ignored);

    const std::string temporary = path + ".tmp";
    std::error_code error = write_and_flush(temporary, bytes);
    if (!error) error = rename_file(temporary, path);
    if (error) fs::remove(native_path(temporary), ignored);
    return error;
}

bool path_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(native_path(path), ignored);
}

FileList list_files(const std::string& folder) {
    FileList list;
    if (!path_exists(folder)) return list;
    const fs::path root = native_path(folder);
    constexpr int deepest = 16;  // Ends a loop of links.
    fs::recursive_directory_iterator entry(root, fs::directory_options::follow_directory_symlink, list.error);
    for (; !list.error && entry != fs::recursive_directory_iterator(); entry.increment(list.error)) {
        if (entry.depth() >= deepest) entry.disable_recursion_pending();
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) list.paths.push_back(utf8_path(entry->path().lexically_relative(root)));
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
