#include <pthread.h>

#include <filesystem>
#include <vector>

#include "system.h"

namespace kibun::test {

long handle_mark() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

long free_tls_indexes() {
    std::vector<pthread_key_t> keys;
    for (pthread_key_t key = 0; pthread_key_create(&key, nullptr) == 0;) keys.push_back(key);
    for (const pthread_key_t key : keys) pthread_key_delete(key);
    return static_cast<long>(keys.size());
}

bool hold_file(const std::string& /*path*/) {
    return false;
}

bool freeze_module(const std::string& /*path*/) {
    return false;
}

std::string take_frozen_response() {
    return {};
}

}  // namespace kibun::test
