// The multi-instance exports. One image of the library serves every ghost of a ninix, so all state hangs off an id.
#include "module/blocks.h"
// After blocks.h, which defines KIBUN_EXPORT.
#include <map>
#include <memory>

#include "kibun/ghost.h"
#include "kibun/shiori.h"
#include "platform/threads.h"

namespace kibun {
namespace {

class Instances {
public:
    long add(std::shared_ptr<Ghost> ghost) {
        const std::lock_guard lock(mutex_);
        ghosts_[++last_id_] = std::move(ghost);
        return last_id_;
    }

    /// The caller shares it, so one ghost's request or unload never holds up another's.
    std::shared_ptr<Ghost> find(long id, bool remove) {
        const std::lock_guard lock(mutex_);
        const auto found = ghosts_.find(id);
        if (found == ghosts_.end()) return nullptr;
        return remove ? std::move(ghosts_.extract(found).mapped()) : found->second;
    }

private:
    Mutex mutex_;
    std::map<long, std::shared_ptr<Ghost>> ghosts_;
    long last_id_ = 0;
};

Instances& instances() {
    static Instances all;
    return all;
}

}  // namespace
}  // namespace kibun

long kibun_load(char* folder, long length) {
    const kibun::ReceivedBlock block(folder, length);
    try {
        return block.text().empty() ? 0 : kibun::instances().add(std::make_shared<kibun::Ghost>(block.text()));
    } catch (...) {
        return 0;
    }
}

char* kibun_request(long id, char* message, long* length) {
    const kibun::ReceivedBlock block(message, length == nullptr ? 0 : *length);
    try {
        if (const std::shared_ptr<kibun::Ghost> ghost = kibun::instances().find(id, false))
            return static_cast<char*>(kibun::send_block(ghost->request(block.bytes()), length));
    } catch (...) {
        return static_cast<char*>(kibun::send_block(kibun::failure_response, length));
    }
    return static_cast<char*>(kibun::send_block(kibun::failure_response, length));
}

int kibun_unload(long id) {
    try {
        return kibun::instances().find(id, true) != nullptr ? 1 : 0;
    } catch (...) {
        return 0;
    }
}

long multi_load(char* folder, long length) {
    return kibun_load(folder, length);
}

char* multi_request(long id, char* message, long* length) {
    return kibun_request(id, message, length);
}

int multi_unload(long id) {
    return kibun_unload(id);
}
