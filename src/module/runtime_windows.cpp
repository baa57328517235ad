// Gives back what MinGW's C++ runtime has taken, when the DLL is freed.
//
// The runtime is made to live as long as its process, and a baseware loads its SHIORI afresh at every ghost change.
// Left alone, each load keeps three semaphores, a TLS index and the reserve for exceptions, and a process has only
// 1,088 TLS indexes. So the linker sends the DLL's calls of three Windows functions through here (`--wrap`, in
// CMakeLists.txt). They do what they always do, and note what is still held. tests/product/test_limits.py counts.
#ifdef __MINGW32__

#include <windows.h>

#include <array>
#include <atomic>
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the runtime names these.
namespace __gnu_cxx {
void __freeres() noexcept;
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace kibun {

// A call of an imported function goes through a pointer, so it is the pointers that are wrapped.
extern decltype(&CreateSemaphoreW) real_create_semaphore asm("___real__imp__CreateSemaphoreW@16");
extern decltype(&CloseHandle) real_close_handle asm("___real__imp__CloseHandle@4");
extern decltype(&TlsAlloc) real_tls_alloc asm("___real__imp__TlsAlloc@0");

namespace {

/// Zero is a free place. It takes no lock and no memory, since the runtime's own may be what is being set up.
template <typename T>
class Held {
public:
    void add(T item) { replace(T{}, item); }
    void remove(T item) { replace(item, T{}); }

    template <typename Release>
    void release_all(Release release) {
        for (std::atomic<T>& place : places_) {
            if (const T item = place.exchange(T{})) release(item);
        }
    }

private:
    void replace(T from, T to) {
        for (std::atomic<T>& place : places_) {
            if (T expected = from; place.compare_exchange_strong(expected, to)) return;
        }
    }

    std::array<std::atomic<T>, 32> places_{};
};

constinit Held<HANDLE> semaphores;
/// Each plus one, which also makes a failure zero.
constinit Held<DWORD> tls_indexes;

HANDLE WINAPI create_semaphore(SECURITY_ATTRIBUTES* attributes, LONG count, LONG most, const wchar_t* name) {
    HANDLE semaphore = real_create_semaphore(attributes, count, most, name);
    semaphores.add(semaphore);
    return semaphore;
}

BOOL WINAPI close_handle(HANDLE handle) {
    semaphores.remove(handle);
    return real_close_handle(handle);
}

DWORD WINAPI tls_alloc() {
    const DWORD index = real_tls_alloc();
    tls_indexes.add(index + 1);
    return index;
}

void release_runtime() {
    __gnu_cxx::__freeres();
    semaphores.release_all(real_close_handle);
    tls_indexes.release_all([](DWORD index) { TlsFree(index - 1); });
}

/// First in, so that it runs after every static destructor.
[[gnu::constructor(101)]] void arrange_release() {
    static_cast<void>(std::atexit(release_runtime));
}

}  // namespace

decltype(&CreateSemaphoreW) wrapped_create_semaphore asm("___wrap__imp__CreateSemaphoreW@16") = create_semaphore;
decltype(&CloseHandle) wrapped_close_handle asm("___wrap__imp__CloseHandle@4") = close_handle;
decltype(&TlsAlloc) wrapped_tls_alloc asm("___wrap__imp__TlsAlloc@0") = tls_alloc;

}  // namespace kibun

#endif
