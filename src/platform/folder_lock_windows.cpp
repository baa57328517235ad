// Windows cannot lock a folder without getting in the way of an update, so the lock is an event named after it.
// Whoever creates the event holds the lock. The name is a contract between releases.
#include "platform/files.h"
#include "platform/folder_lock.h"
#include "platform/wide_windows.h"

namespace kibun {
namespace {

/// A name has no room for a long path, so it holds the path's FNV-1a hash.
std::wstring lock_name(const std::string& path) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : path) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return to_wide("Global\\kibun-folder-" + std::to_string(hash));
}

}  // namespace

FolderLock::~FolderLock() {
    if (handle_) CloseHandle(reinterpret_cast<HANDLE>(*handle_));
}

bool FolderLock::try_lock(const std::string& folder) {
    if (handle_) return true;
    const std::string path = full_path(folder);
    if (path.empty()) return true;
    const std::wstring name = lock_name(path);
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
