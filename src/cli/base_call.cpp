// The program's one export. See ghost/base_call.h.
#include "ghost/base_call.h"

#include "module/blocks.h"

extern "C" KIBUN_EXPORT void* kibun_base_call(void* message, long* length) {
    const kibun::ReceivedBlock block(message, *length);
    try {
        return kibun::is_inside_base() ? kibun::send_block(kibun::answer_call_from_base(block.bytes()), length)
                                       : nullptr;
    } catch (...) {
        return nullptr;
    }
}
