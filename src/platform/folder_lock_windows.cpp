// Windows cannot lock a folder without getting in the way of an update, so the lock is an event named after it.
// Whoever creates the event holds the lock. The name is a contract between releases.
#include "platform/folder_lock.h"
#include "platform/wide_windows.h"

namespace kibun {
namespace {

/// The same for every way of writing the path: case, short names, links and mapped drives.
std::wstring one_spelling(const std::string& folder) {
    std::wstring path = to_wide(folder);
    HANDLE opened = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (opened != INVALID_HANDLE_VALUE) {
        std::wstring resolved(32768, L'\0');
        resolved.resize(
            GetFinalPathNameByHandleW(opened, resolved.data(), static_cast<DWORD>(resolved.size()), VOLUME_NAME_NT));
        CloseHandle(opened);
        if (!resolved.empty()) path = std::move(resolved);
    }
    while (path.ends_with(L'\\')) path.pop_back();
    const int size = static_cast<int>(path.size());
    LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, path.data(), size, path.data(), size);
    return path;
}

/// A name has no room for a long path, so it holds the path's FNV-1a hash.
std::wstring lock_name(const std::string& folder) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const wchar_t unit : one_spelling(folder)) hash = (hash ^ unit) * 0x100000001B3;
    return to_wide("Global\\kibun-folder-" + std::to_string(hash));
}

}  // namespace

FolderLock::~FolderLock() {
    if (handle_) CloseHandle(reinterpret_cast<HANDLE>(*handle_));
}

bool FolderLock::try_lock(const std::string& folder) {
    if (handle_) return true;
    const std::wstring name = lock_name(folder);
    HANDLE event = CreateEventW(nullptr, 0, 0, name.c_str());
    const DWORD error = GetLastError();
    // Another user's event cannot be opened.
    if (event == nullptr) return error != ERROR_ACCESS_DENIED;
    if (error == ERROR_ALREADY_EXISTS) {
        CloseHandle(event);
        return false;
    }
    handle_ = reinterpret_cast<std::intptr_t>(event);
    return true;
}

}  // namespace kibun
