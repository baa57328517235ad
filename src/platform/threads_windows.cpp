#include <process.h>
#include <windows.h>

#include <cerrno>
#include <system_error>

#include "platform/threads.h"

namespace kibun {
namespace {

static_assert(sizeof(SRWLOCK) == sizeof(NativeMutex) && sizeof(CONDITION_VARIABLE) == sizeof(NativeCondition));

unsigned WINAPI run_work(void* work) {
    (*static_cast<std::function<void()>*>(work))();
    return 0;
}

}  // namespace

void Mutex::lock() {
    AcquireSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&native_));
}
void Mutex::unlock() {
    ReleaseSRWLockExclusive(reinterpret_cast<SRWLOCK*>(&native_));
}

void Condition::wait(Mutex& mutex) {
    wait_for(mutex, std::chrono::milliseconds(INFINITE));
}

void Condition::wait_for(Mutex& mutex, std::chrono::milliseconds longest) {
    SleepConditionVariableSRW(reinterpret_cast<CONDITION_VARIABLE*>(&native_),
                              reinterpret_cast<SRWLOCK*>(&mutex.native_), static_cast<DWORD>(longest.count()), 0);
}

void Condition::wake_all() {
    WakeAllConditionVariable(reinterpret_cast<CONDITION_VARIABLE*>(&native_));
}

Thread::Thread(std::function<void()> work)
    : work_(std::move(work)),
      native_(reinterpret_cast<HANDLE>(_beginthreadex(nullptr, 0, run_work, &work_, 0, nullptr))) {
    if (native_ == nullptr) throw std::system_error(errno, std::generic_category());
}

Thread::~Thread() {
    WaitForSingleObject(native_, INFINITE);
    CloseHandle(native_);
}

void sleep_for(std::chrono::milliseconds duration) {
    Sleep(static_cast<DWORD>(duration.count()));
}

}  // namespace kibun
