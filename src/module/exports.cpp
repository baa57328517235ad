// The single-instance exports. No exception crosses them, and nothing runs under the loader lock.
//
// A base that uses Kibun as its SAORI loads and unloads this same module, which then goes on as it was.
#include "module/blocks.h"
// After blocks.h, which defines KIBUN_EXPORT.
#include <string>

#include "ghost/base_call.h"
#include "kibun/ghost.h"
#include "kibun/shiori.h"
#include "platform/threads.h"

namespace kibun {
namespace {

Mutex module_mutex;
/// Not a smart pointer: if a baseware exits without `unload`, a destructor would save under the loader lock.
Ghost* module_ghost = nullptr;
bool loaded_as_utf8 = false;

void close_ghost() {
    delete module_ghost;
    module_ghost = nullptr;
    loaded_as_utf8 = false;
}

int open_ghost(void* folder, long length, bool utf8) noexcept {
    const ReceivedBlock block(folder, length);
    if (is_inside_base()) return 1;
    try {
        const std::lock_guard lock(module_mutex);
        if (loaded_as_utf8 && !utf8) return 1;
        close_ghost();
        if (block.text().empty()) return 0;
        module_ghost = new Ghost(utf8 ? std::string(block.text()) : decode_load_path(block.text()));
        loaded_as_utf8 = utf8;
        return 1;
    } catch (...) {
        return 0;
    }
}

}  // namespace
}  // namespace kibun

int loadu(void* folder, long length) {
    return kibun::open_ghost(folder, length, true);
}

int load(void* folder, long length) {
    return kibun::open_ghost(folder, length, false);
}

void* request(void* message, long* length) {
    const kibun::ReceivedBlock block(message, length == nullptr ? 0 : *length);
    try {
        if (kibun::is_inside_base()) return kibun::send_block(kibun::answer_call_from_base(block.bytes()), length);
        const std::lock_guard lock(kibun::module_mutex);
        if (kibun::module_ghost == nullptr) return kibun::send_block(kibun::failure_response, length);
        return kibun::send_block(kibun::module_ghost->request(block.bytes()), length);
    } catch (...) {
        return kibun::send_block(kibun::failure_response, length);
    }
}

int unload() {
    if (kibun::is_inside_base()) return 1;
    try {
        const std::lock_guard lock(kibun::module_mutex);
        kibun::close_ghost();
        return 1;
    } catch (...) {
        return 1;
    }
}
