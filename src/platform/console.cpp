#include "platform/native_console.h"

namespace kibun {

std::FILE* standard_file(Stream stream) {
    return stream == Stream::input ? stdin : stream == Stream::output ? stdout : stderr;
}

void write_bytes(Stream stream, std::string_view bytes) {
    // A closed pipe is the reader's choice, and there is nowhere to report it.
    static_cast<void>(std::fwrite(bytes.data(), 1, bytes.size(), standard_file(stream)));
    static_cast<void>(std::fflush(standard_file(stream)));
}

std::optional<std::string> read_byte_line() {
    std::string line;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n') line += static_cast<char>(byte);
    if (byte == EOF && line.empty()) return std::nullopt;
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

}  // namespace kibun
