#include <dlfcn.h>
#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <memory>
#include <random>
#include <stdexcept>

#include "platform/files.h"
#include "platform/library.h"
#include "platform/native_files.h"
#include "platform/native_library.h"
#include "platform/system.h"

namespace kibun {
namespace {

class Converter {
public:
    Converter(const char* to, const char* from) : handle_(iconv_open(to, from)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1) throw std::runtime_error("iconv has no CP932");
    }
    ~Converter() { iconv_close(handle_); }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    /// Converts up to the first character that fails, and leaves `input` there.
    void convert(std::string_view& input, std::string& output) {
        if (input.empty()) return;
        const std::size_t start = output.size();
        output.resize(start + input.size() * 3);
        char* in = const_cast<char*>(input.data());
        char* out = output.data() + start;
        std::size_t in_left = input.size();
        std::size_t out_left = output.size() - start;
        iconv(handle_, &in, &in_left, &out, &out_left);
        output.resize(output.size() - out_left);
        input.remove_prefix(input.size() - in_left);
    }

private:
    iconv_t handle_;
};

}  // namespace

bool path_exists(const std::string& path) {
    return access(path.c_str(), F_OK) == 0;
}

std::string full_path(const std::string& folder) {
    const std::unique_ptr<char, decltype(&std::free)> path(realpath(folder.c_str(), nullptr), std::free);
    return path ? path.get() : "";
}

void make_folder(const std::string& path) {
    mkdir(path.c_str(), 0777);
}

void remove_file(const std::string& path) {
    unlink(path.c_str());
}

std::error_code read_folder(const std::string& path, std::vector<FolderEntry>& entries) {
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        const bool is_folder = entry->is_directory(ignored);
        if (is_folder || entry->is_regular_file(ignored)) entries.push_back({entry->path().filename(), is_folder});
    }
    return error;
}

std::error_code measure_file(std::FILE* file, std::uint64_t& size) {
    struct stat status {};
    if (fstat(fileno(file), &status) != 0) return {errno, std::generic_category()};
    size = static_cast<std::uint64_t>(status.st_size);
    return S_ISDIR(status.st_mode) ? std::make_error_code(std::errc::is_a_directory) : std::error_code();
}

std::FILE* open_file(const std::string& path, OpenMode mode) {
    return std::fopen(path.c_str(), mode == OpenMode::read ? "rbe" : "wbe");
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code rename_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return {errno, std::generic_category()};
    // The new name survives a power cut only once its folder is flushed. Some file systems cannot do that.
    const int folder = open(std::filesystem::path(to).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return {};
}

std::uint64_t file_stamp(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return 0;
    return static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000 +
           static_cast<std::uint64_t>(status.st_mtim.tv_nsec + status.st_size);
}

std::int64_t local_seconds() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return now + local.tm_gmtoff;
}

std::uint64_t fresh_seed() {
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::string environment_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

std::optional<std::string> cp932_to_utf8(std::string_view bytes) {
    std::string text;
    Converter("UTF-8", "CP932").convert(bytes, text);
    if (!bytes.empty()) return std::nullopt;
    return text;
}

std::string utf8_to_cp932(std::string_view text) {
    Converter converter("CP932", "UTF-8");
    std::string bytes;
    for (converter.convert(text, bytes); !text.empty(); converter.convert(text, bytes)) {
        bytes += '?';
        text.remove_prefix(1);
        while (!text.empty() && (text.front() & 0xC0) == 0x80) text.remove_prefix(1);
    }
    return bytes;
}

void* allocate_block(std::string_view bytes) noexcept {
    auto* block = static_cast<char*>(std::malloc(bytes.size() + 1));
    if (block != nullptr) block[bytes.copy(block, bytes.size())] = '\0';
    return block;
}

void free_block(void* block) noexcept {
    std::free(block);
}

std::string decode_load_path(std::string_view bytes) {
    // Kawari for POSIX gives a SAORI the module's own path where its folder should be.
    const std::filesystem::path path = bytes.substr(0, bytes.find_last_not_of('/') + 1);
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? path.parent_path().string() : std::string(bytes);
}

std::string encode_load_path(std::string folder, bool /*utf8*/) {
    if (!folder.ends_with('/')) folder += '/';
    return folder;
}

void* open_library(const std::string& path) {
    void* library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) throw std::runtime_error(dlerror());
    return library;
}

Export find_export(void* library, const char* name) {
    return reinterpret_cast<Export>(dlsym(library, name));
}

Export find_program_export(const char* name) {
    return find_export(RTLD_DEFAULT, name);
}

bool loads_dlls() {
    return false;
}

std::string library_for(const std::string& path) {
    const std::string twin = path.substr(0, path.rfind('.')) + ".so";
    return path.ends_with(".dll") && path_exists(twin) ? twin : path;
}

bool is_own_library(void* library) {
    Dl_info own{};
    Dl_info other{};
    return dladdr(reinterpret_cast<void*>(&is_own_library), &own) != 0 &&
           dladdr(dlsym(library, "request"), &other) != 0 && own.dli_fbase == other.dli_fbase;
}

void close_library(void* library) {
    dlclose(library);
}

}  // namespace kibun
