#include <algorithm>
#include <vector>

#include "platform/wide_windows.h"
#include "system.h"

namespace kibun::test {

/// Wine does not count handles, but gives out the lowest that are free.
long handle_mark() {
    std::vector<HANDLE> events(64);
    std::generate(events.begin(), events.end(), [] { return CreateEventW(nullptr, 0, 0, nullptr); });
    const long highest = HandleToLong(*std::max_element(events.begin(), events.end()));
    std::for_each(events.begin(), events.end(), CloseHandle);
    return highest / 4;
}

long free_tls_indexes() {
    std::vector<DWORD> indexes;
    for (DWORD index = 0; (index = TlsAlloc()) != TLS_OUT_OF_INDEXES;) indexes.push_back(index);
    std::for_each(indexes.begin(), indexes.end(), TlsFree);
    return static_cast<long>(indexes.size());
}

bool hold_file(const std::string& path) {
    static HANDLE held = nullptr;
    if (held != nullptr) CloseHandle(held);
    held = path.empty() ? nullptr
                        : CreateFileW(to_wide(path).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    return held != INVALID_HANDLE_VALUE;
}

}  // namespace kibun::test
