// The protocol's framing on a stream of bytes: headers, a blank line, and `Content-Length` bytes of JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kibun::lsp {

std::string framed(std::string_view message);

/// Whatever stands before a `Content-Length` header is skipped, so that a spoilt message costs only itself.
class MessageReader {
public:
    void add(std::string_view bytes);
    /// Nothing until a whole one has come. One that is too large to keep is given as empty.
    std::optional<std::string> next();

private:
    bool read_header();

    std::string buffer_;
    /// What is still to be taken of the message whose header has been read.
    std::optional<std::uint64_t> length_;
    bool discarding_ = false;
};

}  // namespace kibun::lsp
