#include <unistd.h>

#include <filesystem>

#include "platform/native_console.h"
#include "platform/system.h"

namespace kibun {

bool is_terminal(Stream stream) {
    return isatty(fileno(standard_file(stream))) != 0;
}

bool enable_colour() {
    return is_terminal(Stream::output) && environment_variable("TERM") != "dumb";
}

void write_console(Stream stream, std::string_view text) {
    write_bytes(stream, text);
}

std::optional<std::string> read_console_line() {
    return read_byte_line();
}

bool owns_console() {
    return false;
}

void wait_for_key() {
    read_byte_line();
}

std::vector<std::string> program_arguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

std::string program_file() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).string();
}

bool prefers_japanese() {
    return (environment_variable("LC_ALL") + environment_variable("LC_MESSAGES") + environment_variable("LANG"))
        .starts_with("ja");
}

}  // namespace kibun
