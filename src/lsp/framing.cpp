#include "lsp/framing.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/limits.h"

namespace kibun::lsp {

std::string framed(std::string_view message) {
    return "Content-Length: " + std::to_string(message.size()) + "\r\n\r\n" += message;
}

void MessageReader::add(std::string_view bytes) {
    buffer_ += bytes;
}

bool MessageReader::read_header() {
    constexpr std::string_view name = "content-length:";
    constexpr std::size_t longest_header = 1000;
    const auto same = [](char given, char lower) {
        return given == lower || (lower >= 'a' && given == lower - 'a' + 'A');
    };
    for (std::size_t from = 0;; ++from) {
        from = static_cast<std::size_t>(std::search(buffer_.begin() + static_cast<std::ptrdiff_t>(from), buffer_.end(),
                                                    name.begin(), name.end(), same) -
                                        buffer_.begin());
        const std::string_view header = std::string_view(buffer_).substr(from, longest_header);
        const std::size_t blank = std::min(header.find("\n\r\n"), header.find("\n\n"));
        if (blank == std::string_view::npos && header.size() < longest_header) {
            // The end of the buffer may be the start of the name.
            buffer_.erase(0, std::min(from, buffer_.size() - std::min(buffer_.size(), name.size())));
            return false;
        }
        if (blank == std::string_view::npos) continue;
        const std::size_t digits = header.find_first_not_of(" \t", name.size());
        std::uint64_t length = 0;
        if (std::from_chars(header.data() + digits, header.data() + header.size(), length).ec != std::errc()) continue;
        buffer_.erase(0, from + header.find('\n', blank + 1) + 1);
        length_ = length;
        // Room for the largest file that loads, with its line endings escaped.
        discarding_ = length > limits::file_bytes * 2;
        return true;
    }
}

std::optional<std::string> MessageReader::next() {
    if (!length_ && !read_header()) return std::nullopt;
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(*length_, buffer_.size()));
    const bool whole = size == *length_;
    if (!whole && !discarding_) return std::nullopt;
    std::string message = buffer_.substr(0, discarding_ ? 0 : size);
    buffer_.erase(0, size);
    *length_ -= size;
    if (!whole) return std::nullopt;
    length_.reset();
    return message;
}

}  // namespace kibun::lsp
