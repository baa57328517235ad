// A SAORI of the old kind: it has no `loadu`, knows only Shift_JIS, and declares no charset.
//
// It echoes Argument0 as its Result and Argument1 as Value1, fails or counts when told to, and leaves a file when it is
// unloaded.
#include "module/blocks.h"
// After blocks.h, which defines KIBUN_EXPORT.
#include "kibun/shiori.h"
#include "platform/files.h"

namespace {

std::string& own_folder() {
    static std::string folder;
    return folder;
}

std::string header_of(std::string_view message, const std::string& name) {
    const std::size_t at = message.find(name + ": ");
    const std::size_t begin = at + name.size() + 2;
    return at == std::string_view::npos ? "" : std::string(message.substr(begin, message.find('\r', at) - begin));
}

}  // namespace

int load(void* folder, long length) {
    own_folder() = kibun::decode_load_path(kibun::ReceivedBlock(folder, length).text());
    return 1;
}

void* request(void* message, long* length) {
    const kibun::ReceivedBlock block(message, *length);
    static int counted = 0;
    std::string first = header_of(block.bytes(), "Argument0");
    if (first == "count") first = std::to_string(++counted);
    if (first == "null") return nullptr;
    if (first == "garbage") return kibun::send_block("\x81", length);
    if (first == "fail" || header_of(block.bytes(), "Charset") != "Shift_JIS")
        return kibun::send_block("SAORI/1.0 400 Bad Request\r\n\r\n", length);
    return kibun::send_block(
        "SAORI/1.0 200 OK\r\nResult: " + first + "\r\nValue1: " + header_of(block.bytes(), "Argument1") + "\r\n\r\n",
        length);
}

int unload() {
    return kibun::write_file(own_folder() + "unloaded", "") ? 0 : 1;
}
