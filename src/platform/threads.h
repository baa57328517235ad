// Threads, locks and sleeping. Use these, not the standard library's: the MinGW runtime that suits a DLL has none.
// std::lock_guard and std::unique_lock work with Mutex.
#pragma once

#include <chrono>
#include <functional>
#include <mutex>

#ifndef _WIN32
#include <condition_variable>
#include <thread>
#endif

namespace kibun {

#ifdef _WIN32
// Each is the size of a pointer, which keeps windows.h out of every other file.
using NativeMutex = void*;
using NativeCondition = void*;
using NativeThread = void*;
#else
using NativeMutex = std::mutex;
using NativeCondition = std::condition_variable_any;
using NativeThread = std::thread;
#endif

/// Not recursive. It holds no handle, so it may be a global of the DLL.
class Mutex {
public:
    Mutex() = default;
    Mutex(const Mutex&) = delete;
    Mutex& operator=(const Mutex&) = delete;

    void lock();
    void unlock();

private:
    friend class Condition;
    NativeMutex native_{};
};

class Condition {
public:
    Condition() = default;
    Condition(const Condition&) = delete;
    Condition& operator=(const Condition&) = delete;

    /// Both let go of a held `mutex` while they wait, and may wake for no reason.
    void wait(Mutex& mutex);
    void wait_for(Mutex& mutex, std::chrono::milliseconds longest);
    void wake_all();

private:
    NativeCondition native_{};
};

class Thread {
public:
    /// Starts `work`, which must not throw. Throws std::system_error if no thread can be had.
    explicit Thread(std::function<void()> work);
    /// Waits for it to end.
    ~Thread();
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;

private:
    std::function<void()> work_;
    NativeThread native_;
};

void sleep_for(std::chrono::milliseconds duration);

}  // namespace kibun
