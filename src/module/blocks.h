// The memory blocks that cross an export.
#pragma once

#include <string_view>

#include "platform/library.h"

#ifdef _WIN32
#define KIBUN_EXPORT __declspec(dllexport)
#else
#define KIBUN_EXPORT __attribute__((visibility("default")))
#endif

namespace kibun {

/// A block that the caller has handed over. It is freed on every path.
class ReceivedBlock {
public:
    ReceivedBlock(void* block, long length)
        : block_(block), size_(block != nullptr && length > 0 ? static_cast<std::size_t>(length) : 0) {}
    ~ReceivedBlock() { free_block(block_); }
    ReceivedBlock(const ReceivedBlock&) = delete;
    ReceivedBlock& operator=(const ReceivedBlock&) = delete;

    [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(block_), size_}; }
    /// Some callers count a NUL in the length of a folder.
    [[nodiscard]] std::string_view text() const { return bytes().substr(0, bytes().find('\0')); }

private:
    void* block_;
    std::size_t size_;
};

inline constexpr std::string_view failure_response =
    "SHIORI/3.0 500 Internal Server Error\r\nCharset: UTF-8\r\nSender: Kibun\r\n\r\n";

inline void* send_block(std::string_view bytes, long* length) noexcept {
    void* block = allocate_block(bytes);
    if (length != nullptr) *length = block == nullptr ? 0 : static_cast<long>(bytes.size());
    return block;
}

}  // namespace kibun
