#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "platform/folder_lock.h"

namespace kibun {

FolderLock::~FolderLock() {
    if (handle_) close(static_cast<int>(*handle_));
}

bool FolderLock::try_lock(const std::string& folder) {
    if (handle_) return true;
    const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return true;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return false;
    }
    handle_ = descriptor;
    return true;
}

}  // namespace kibun
