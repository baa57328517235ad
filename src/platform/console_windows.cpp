#include "platform/wide_windows.h"
// These need windows.h before them.
#include <conio.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <array>

#include "platform/native_console.h"

namespace kibun {
namespace {

HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == Stream::input    ? STD_INPUT_HANDLE
                        : stream == Stream::output ? STD_OUTPUT_HANDLE
                                                   : STD_ERROR_HANDLE);
}

}  // namespace

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool enable_colour() {
    // Wine's console accepts the mode but prints the sequences.
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) return false;
    DWORD mode = 0;
    HANDLE output = handle_of(Stream::output);
    return GetConsoleMode(output, &mode) != 0 && SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_console(Stream stream, std::string_view text) {
    if (!is_terminal(stream)) {
        _setmode(_fileno(standard_file(stream)), _O_BINARY);
        write_bytes(stream, text);
        return;
    }
    const std::wstring wide = to_wide(text);
    DWORD written = 0;
    WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
}

std::optional<std::string> read_console_line() {
    if (!is_terminal(Stream::input)) return read_byte_line();
    std::wstring line;
    while (!line.ends_with(L'\n')) {
        std::array<wchar_t, 512> part{};
        DWORD size = 0;
        if (ReadConsoleW(handle_of(Stream::input), part.data(), static_cast<DWORD>(part.size()), &size, nullptr) == 0 ||
            size == 0)
            return std::nullopt;
        line.append(part.data(), size);
    }
    // Ctrl+Z.
    if (line.starts_with(L'\x1A')) return std::nullopt;
    return from_wide(line.erase(line.find_last_not_of(L"\r\n") + 1));
}

bool owns_console() {
    std::array<DWORD, 2> processes{};
    return is_terminal(Stream::input) &&
           GetConsoleProcessList(processes.data(), static_cast<DWORD>(processes.size())) == 1;
}

void wait_for_key() {
    _getwch();
}

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(from_wide(wide[index]));
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

std::string program_file() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    std::replace(path.begin(), path.end(), L'\\', L'/');
    return from_wide(path);
}

bool prefers_japanese() {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE;
}

}  // namespace kibun
