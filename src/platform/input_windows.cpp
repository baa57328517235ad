#include "platform/input.h"
#include "platform/wide_windows.h"

namespace kibun {

std::string read_input() {
    std::string bytes(std::size_t{1} << 16, '\0');
    DWORD size = 0;
    const bool read =
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) != 0;
    return bytes.erase(read ? size : 0);
}

bool has_input() {
    DWORD waiting = 0;
    return PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting > 0;
}

}  // namespace kibun
