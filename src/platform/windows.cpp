#include <io.h>
#include <windows.h>

#include <algorithm>
#include <stdexcept>

#include "platform/files.h"
#include "platform/library.h"
#include "platform/native.h"
#include "platform/native_library.h"
#include "platform/system.h"
#include "platform/wide_windows.h"

namespace kibun {
namespace {

constexpr UINT cp932 = 932;

std::uint64_t ticks_of(FILETIME time) {
    return std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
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

std::filesystem::path native_path(std::string_view utf8) {
    return {to_wide(utf8, CP_UTF8)};
}

std::string utf8_path(const std::filesystem::path& path) {
    std::string text = from_wide(path.native(), CP_UTF8);
    std::replace(text.begin(), text.end(), '\\', '/');
    return text;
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
    return {static_cast<int>(GetLastError()), std::system_category()};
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
    const std::filesystem::path whole = std::filesystem::absolute(native_path(path));
    HMODULE library = LoadLibraryExW(whole.c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (library == nullptr) throw std::runtime_error("Windows error " + std::to_string(GetLastError()));
    return library;
}

Export find_export(void* library, const char* name) {
    return reinterpret_cast<Export>(GetProcAddress(static_cast<HMODULE>(library), name));
}

void close_library(void* library) {
    FreeLibrary(static_cast<HMODULE>(library));
}

}  // namespace kibun
