#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "platform/desktop.h"

namespace kibun {

bool open_on_desktop(const std::string& place) {
    // The opener may run as long as the browser does, so a shell leaves it in the background. The place is an argument,
    // which the shell never reads as a command.
    const std::array<const char*, 6> words{
        "sh", "-c",          R"(command -v xdg-open >/dev/null && { xdg-open "$1" >/dev/null 2>&1 & })",
        "sh", place.c_str(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
    // Or the browser would hold the studio's port after the studio has gone.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif
    pid_t child = 0;
    const int error = posix_spawnp(&child, "sh", &actions, nullptr, const_cast<char* const*>(words.data()), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace kibun
