// Other SHIORIs seed their dice from the clock. To compare two runs byte for byte, their imports are pointed here.
#include <cstring>
#include <map>
#include <string_view>
#include <utility>

#include "platform/native_library.h"
#include "platform/wide_windows.h"
#include "system.h"

namespace kibun::test {
namespace {

constexpr SYSTEMTIME frozen_time{2026, 4, 3, 1, 12, 30, 0, 0};

DWORD WINAPI frozen_ticks() {
    return 1'000'000;
}
void WINAPI frozen_calendar(SYSTEMTIME* time) {
    *time = frozen_time;
}
void WINAPI frozen_file_time(FILETIME* time) {
    SystemTimeToFileTime(&frozen_time, time);
}
BOOL WINAPI frozen_counter(LARGE_INTEGER* counter) {
    counter->QuadPart = frozen_ticks();
    return TRUE;
}
BOOL WINAPI frozen_entropy(void* bytes, SIZE_T size) {
    std::memset(bytes, 7, size);
    return TRUE;
}
LONG WINAPI frozen_bcrypt(void* /*algorithm*/, void* bytes, ULONG size, ULONG /*flags*/) {
    return frozen_entropy(bytes, size) - TRUE;
}

void* (*frozen_request)(void*, long*) = nullptr;
std::string frozen_response;

void* watched_request(void* message, long* length) {
    void* const response = frozen_request(message, length);
    if (response != nullptr) frozen_response.assign(static_cast<char*>(response), static_cast<std::size_t>(*length));
    return response;
}

template <typename T>
void overwrite(T* place, T value) {
    DWORD protection = 0;
    VirtualProtect(place, sizeof value, PAGE_EXECUTE_READWRITE, &protection);
    *place = value;
    VirtualProtect(place, sizeof value, protection, &protection);
}

/// An export is an offset from the image, and in 32 bits any address is one.
void watch_request(char* image, const IMAGE_EXPORT_DIRECTORY& exports) {
    frozen_request = reinterpret_cast<decltype(frozen_request)>(find_export(image, "request"));
    const auto offset_of = [&](auto* function) {
        return static_cast<DWORD>(reinterpret_cast<char*>(function) - image);
    };
    auto* const offsets = reinterpret_cast<DWORD*>(image + exports.AddressOfFunctions);
    for (DWORD index = 0; index < exports.NumberOfFunctions; ++index) {
        if (offsets[index] == offset_of(frozen_request)) overwrite(&offsets[index], offset_of(watched_request));
    }
}

}  // namespace

std::string take_frozen_response() {
    return std::exchange(frozen_response, {});
}

bool freeze_module(const std::string& path) {
    const auto address = [](auto* function) { return reinterpret_cast<ULONG_PTR>(function); };
    const std::map<std::string_view, ULONG_PTR> frozen{{"GetTickCount", address(frozen_ticks)},
                                                       {"GetLocalTime", address(frozen_calendar)},
                                                       {"GetSystemTime", address(frozen_calendar)},
                                                       {"GetSystemTimeAsFileTime", address(frozen_file_time)},
                                                       {"GetSystemTimePreciseAsFileTime", address(frozen_file_time)},
                                                       {"QueryPerformanceCounter", address(frozen_counter)},
                                                       {"ProcessPrng", address(frozen_entropy)},
                                                       {"SystemFunction036", address(frozen_entropy)},
                                                       {"BCryptGenRandom", address(frozen_bcrypt)}};
    auto* const image = static_cast<char*>(open_library(path));
    const auto* const headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(image + reinterpret_cast<IMAGE_DOS_HEADER*>(image)->e_lfanew);
    const DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (auto* library = reinterpret_cast<IMAGE_IMPORT_DESCRIPTOR*>(image + imports); library->Name != 0; ++library) {
        auto* slot = reinterpret_cast<ULONG_PTR*>(image + library->FirstThunk);
        for (auto* name = reinterpret_cast<ULONG_PTR*>(image + library->OriginalFirstThunk); *name != 0;
             ++name, ++slot) {
            if (IMAGE_SNAP_BY_ORDINAL(*name)) continue;
            const auto found = frozen.find(reinterpret_cast<IMAGE_IMPORT_BY_NAME*>(image + *name)->Name);
            if (found != frozen.end()) overwrite(slot, found->second);
        }
    }
    const DWORD exports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress;
    watch_request(image, *reinterpret_cast<IMAGE_EXPORT_DIRECTORY*>(image + exports));
    return true;
}

}  // namespace kibun::test
