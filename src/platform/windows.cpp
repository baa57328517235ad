#include <io.h>
#include <windows.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "platform/files.h"
#include "platform/library.h"
#include "platform/native_files.h"
#include "platform/native_library.h"
#include "platform/system.h"
#include "platform/wide_windows.h"

namespace kibun {
namespace {

constexpr UINT cp932 = 932;

std::uint64_t ticks_of(FILETIME time) {
    return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace

std::wstring to_wide(std::string_view bytes, UINT code_page, DWORD flags) {
    std::wstring wide(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(code_page, flags, bytes.data(), size, wide.data(), size)));
    return wide;
}

std::string from_wide(std::wstring_view wide, UINT code_page, DWORD flags) {
    std::string bytes(wide.size() * 3, '\0');
    const int size = WideCharToMultiByte(code_page, flags, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                                         static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
}

bool path_exists(const std::string& path) {
    return GetFileAttributesW(to_wide(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::string full_path(const std::string& folder) {
    const std::wstring given = to_wide(folder + "\\.");
    HANDLE opened = CreateFileW(given.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (opened == INVALID_HANDLE_VALUE) return {};
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    // This resolves short names, links and mapped drives, but some RAM disks refuse it.
    DWORD size = GetFinalPathNameByHandleW(opened, path.data(), longest, VOLUME_NAME_DOS);
    CloseHandle(opened);
    if (size == 0) size = GetFullPathNameW(given.c_str(), longest, path.data(), nullptr);
    path.resize(size < longest ? size : 0);
    const int length = static_cast<int>(path.size());
    LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, path.data(), length, path.data(), length);
    return from_wide(path);
}

void make_folder(const std::string& path) {
    CreateDirectoryW(to_wide(path).c_str(), nullptr);
}

void remove_file(const std::string& path) {
    DeleteFileW(to_wide(path).c_str());
}

std::error_code read_folder(const std::string& path, std::vector<FolderEntry>& entries) {
    WIN32_FIND_DATAW found{};
    HANDLE first = FindFirstFileW(to_wide(path + "/*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) return last_windows_error();
    const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
    do {
        std::string name = from_wide(found.cFileName);
        if (name != "." && name != "..")
            entries.push_back({std::move(name), (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
    } while (FindNextFileW(first, &found) != 0);
    return GetLastError() == ERROR_NO_MORE_FILES ? std::error_code() : last_windows_error();
}

std::error_code measure_file(std::FILE* file, std::uint64_t& size) {
    const std::int64_t length = _filelengthi64(_fileno(file));
    size = static_cast<std::uint64_t>(length);
    return length < 0 ? std::make_error_code(std::errc::io_error) : std::error_code();
}

std::FILE* open_file(const std::string& path, OpenMode mode) {
    return _wfopen(to_wide(path, CP_UTF8).c_str(), mode == OpenMode::read ? L"rb" : L"wb");
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code rename_file(const std::string& from, const std::string& to) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (MoveFileExW(to_wide(from, CP_UTF8).c_str(), to_wide(to, CP_UTF8).c_str(), flags) != 0) return {};
    return last_windows_error();
}

std::uint64_t file_stamp(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (GetFileAttributesExW(to_wide(path, CP_UTF8).c_str(), GetFileExInfoStandard, &data) == 0) return 0;
    return ticks_of(data.ftLastWriteTime) + data.nFileSizeLow;
}

std::int64_t local_seconds() {
    FILETIME universal{};
    FILETIME local{};
    GetSystemTimeAsFileTime(&universal);
    FileTimeToLocalFileTime(&universal, &local);
    constexpr std::int64_t seconds_from_1601_to_1970 = 11'644'473'600;
    return static_cast<std::int64_t>(ticks_of(local) / 10'000'000) - seconds_from_1601_to_1970;
}

std::uint64_t fresh_seed() {
    FILETIME now{};
    LARGE_INTEGER counter{};
    GetSystemTimeAsFileTime(&now);
    QueryPerformanceCounter(&counter);
    return ticks_of(now) ^ static_cast<std::uint64_t>(counter.QuadPart) << 24;
}

std::string environment_variable(const std::string& name) {
    std::wstring value(32768, L'\0');
    value.resize(GetEnvironmentVariableW(to_wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
    return from_wide(value);
}

std::optional<std::string> cp932_to_utf8(std::string_view bytes) {
    const std::wstring wide = to_wide(bytes, cp932, MB_ERR_INVALID_CHARS);
    if (wide.empty() && !bytes.empty()) return std::nullopt;
    return from_wide(wide, CP_UTF8);
}

std::string utf8_to_cp932(std::string_view text) {
    std::wstring wide = to_wide(text, CP_UTF8);
    // Half of each surrogate pair goes, so that one missing character gives one `?`.
    std::erase_if(wide, [](wchar_t unit) { return IS_LOW_SURROGATE(unit); });
    // Best fit would turn look-alikes into backslashes and percent signs after they were escaped.
    return from_wide(wide, cp932, WC_NO_BEST_FIT_CHARS);
}

void* allocate_block(std::string_view bytes) noexcept {
    auto* block = static_cast<char*>(GlobalAlloc(GMEM_FIXED, bytes.size() + 1));
    if (block != nullptr) block[bytes.copy(block, bytes.size())] = '\0';
    return block;
}

void free_block(void* block) noexcept {
    if (block != nullptr) GlobalFree(block);
}

std::string decode_load_path(std::string_view bytes) {
    return from_wide(to_wide(bytes, CP_OEMCP), CP_UTF8);
}

std::string encode_load_path(std::string folder, bool utf8) {
    std::replace(folder.begin(), folder.end(), '/', '\\');
    if (!folder.ends_with('\\')) folder += '\\';
    return utf8 ? folder : from_wide(to_wide(folder, CP_UTF8), CP_OEMCP);
}

void* open_library(const std::string& path) {
    std::wstring whole(32768, L'\0');
    whole.resize(GetFullPathNameW(to_wide(path).c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    HMODULE library = LoadLibraryExW(whole.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (library == nullptr) throw std::runtime_error("Windows error " + std::to_string(GetLastError()));
    return library;
}

Export find_export(void* library, const char* name) {
    return reinterpret_cast<Export>(GetProcAddress(static_cast<HMODULE>(library), name));
}

Export find_program_export(const char* name) {
    return find_export(GetModuleHandleW(nullptr), name);
}

bool loads_dlls() {
    return true;
}

std::string library_for(const std::string& path) {
    return path;
}

bool is_own_library(void* library) {
    HMODULE own = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       reinterpret_cast<LPCWSTR>(&cp932), &own);
    return own == library;
}

void close_library(void* library) {
    FreeLibrary(static_cast<HMODULE>(library));
}

}  // namespace kibun
