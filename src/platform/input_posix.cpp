#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "platform/input.h"

namespace kibun {
namespace {

bool wait_for_input(int milliseconds) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, milliseconds) > 0;
}

}  // namespace

std::string read_input() {
    std::string bytes(std::size_t{1} << 16, '\0');
    for (;;) {
        const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (size >= 0 || (errno != EINTR && errno != EAGAIN))
            return bytes.erase(size < 0 ? 0 : static_cast<std::size_t>(size));
        wait_for_input(-1);
    }
}

bool has_input() {
    return wait_for_input(0);
}

}  // namespace kibun
