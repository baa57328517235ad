// The thread functions under MinGW's C++ runtime, in a form that leaves nothing behind when the DLL is freed.
//
// winpthreads is made for a runtime that lives as long as its process. Linked into a DLL, it keeps a TLS index and
// two handles for each load, and a baseware loads its SHIORI afresh at every ghost change. These stand on objects that
// hold no handle. If the runtime comes to need another function, the link fails on a duplicate symbol.
#ifdef __MINGW32__

#include <process.h>
#include <pthread.h>
#include <windows.h>

#include <cerrno>
#include <initializer_list>
#include <new>

// NOLINTBEGIN(readability-identifier-naming): the runtime names these.
namespace __gnu_cxx {
void __freeres() noexcept;
}
// NOLINTEND(readability-identifier-naming)

namespace {

/// A static initialiser makes a mutex or a condition a small negative number, where Windows wants 0.
template <typename Native>
Native* as_native(intptr_t* object) {
    static_assert(sizeof(Native) == sizeof(intptr_t));
    for (intptr_t initial : {intptr_t{PTHREAD_MUTEX_INITIALIZER}, intptr_t{PTHREAD_RECURSIVE_MUTEX_INITIALIZER}})
        __atomic_compare_exchange_n(object, &initial, 0, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    return reinterpret_cast<Native*>(object);
}

/// The runtime keeps all thread-local data under one key.
DWORD only_key = FLS_OUT_OF_INDEXES;
void (*key_destructor)(void*) = nullptr;

void WINAPI destroy_thread_data(void* data) {
    if (data != nullptr && key_destructor != nullptr) key_destructor(data);
}

[[gnu::destructor]] void release_runtime() {
    if (only_key != FLS_OUT_OF_INDEXES) FlsFree(only_key);
    __gnu_cxx::__freeres();
}

struct ThreadStart {
    void* (*run)(void*);
    void* argument;
};

unsigned WINAPI run_thread(void* start) {
    const ThreadStart job = *static_cast<ThreadStart*>(start);
    delete static_cast<ThreadStart*>(start);
    job.run(job.argument);
    return 0;
}

}  // namespace

int pthread_mutex_init(pthread_mutex_t* mutex, const pthread_mutexattr_t* /*attributes*/) {
    *mutex = 0;
    return 0;
}

int pthread_mutex_destroy(pthread_mutex_t* /*mutex*/) {
    return 0;
}

int pthread_mutex_lock(pthread_mutex_t* mutex) {
    AcquireSRWLockExclusive(as_native<SRWLOCK>(mutex));
    return 0;
}

int pthread_mutex_unlock(pthread_mutex_t* mutex) {
    ReleaseSRWLockExclusive(reinterpret_cast<SRWLOCK*>(mutex));
    return 0;
}

int pthread_cond_destroy(pthread_cond_t* /*condition*/) {
    return 0;
}

int pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
    SleepConditionVariableSRW(as_native<CONDITION_VARIABLE>(condition), reinterpret_cast<SRWLOCK*>(mutex), INFINITE, 0);
    return 0;
}

int pthread_cond_broadcast(pthread_cond_t* condition) {
    WakeAllConditionVariable(as_native<CONDITION_VARIABLE>(condition));
    return 0;
}

int pthread_cond_signal(pthread_cond_t* condition) {
    return pthread_cond_broadcast(condition);
}

int pthread_once(pthread_once_t* once, void (*initialise)()) {
    static_assert(sizeof(INIT_ONCE) == sizeof(pthread_once_t));
    BOOL pending = 0;
    InitOnceBeginInitialize(reinterpret_cast<INIT_ONCE*>(once), 0, &pending, nullptr);
    if (pending == 0) return 0;
    initialise();
    InitOnceComplete(reinterpret_cast<INIT_ONCE*>(once), 0, nullptr);
    return 0;
}

int pthread_key_create(pthread_key_t* key, void (*destructor)(void*)) {
    if (only_key != FLS_OUT_OF_INDEXES) return EAGAIN;
    key_destructor = destructor;
    *key = only_key = FlsAlloc(destroy_thread_data);
    return only_key == FLS_OUT_OF_INDEXES ? EAGAIN : 0;
}

int pthread_key_delete(pthread_key_t /*key*/) {
    return EINVAL;
}

void* pthread_getspecific(pthread_key_t key) {
    // Throwing an exception comes here, and must not disturb the error that it reports.
    const DWORD error = GetLastError();
    void* data = FlsGetValue(key);
    SetLastError(error);
    return data;
}

int pthread_setspecific(pthread_key_t key, const void* data) {
    return FlsSetValue(key, const_cast<void*>(data)) != 0 ? 0 : EINVAL;
}

int pthread_create(pthread_t* thread, const pthread_attr_t* /*attributes*/, void* (*run)(void*), void* argument) {
    auto* const start = new (std::nothrow) ThreadStart{run, argument};
    *thread = start == nullptr ? 0 : _beginthreadex(nullptr, 0, run_thread, start, 0, nullptr);
    if (*thread == 0) delete start;
    return *thread == 0 ? EAGAIN : 0;
}

int pthread_detach(pthread_t thread) {
    return CloseHandle(reinterpret_cast<HANDLE>(thread)) != 0 ? 0 : EINVAL;
}

int pthread_join(pthread_t thread, void** /*result*/) {
    WaitForSingleObject(reinterpret_cast<HANDLE>(thread), INFINITE);
    return pthread_detach(thread);
}

int pthread_num_processors_np() {
    return static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

int nanosleep(const timespec* duration, timespec* /*remaining*/) {
    Sleep(static_cast<DWORD>(duration->tv_sec * 1000 + duration->tv_nsec / 1'000'000));
    return 0;
}

#endif
