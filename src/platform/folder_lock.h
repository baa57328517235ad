// Says which one of several ghosts on a folder may write there, be they in one process or in many.
//
// The system holds it, not a file: it writes nothing, works in a read-only folder, and goes when its process dies.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace kibun {

class FolderLock {
public:
    FolderLock() = default;
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Never waits. False only if another holds it: where no lock can be had at all, saving matters more.
    bool try_lock(const std::string& folder);

private:
    std::optional<std::intptr_t> handle_;
};

}  // namespace kibun
