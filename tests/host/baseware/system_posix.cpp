#include <filesystem>

#include "system.h"

namespace kibun::test {

long handle_mark() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

bool hold_file(const std::string& /*path*/) {
    return false;
}

}  // namespace kibun::test
