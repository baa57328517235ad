#include "platform/threads.h"

namespace kibun {

void Mutex::lock() {
    native_.lock();
}
void Mutex::unlock() {
    native_.unlock();
}

void Condition::wait(Mutex& mutex) {
    native_.wait(mutex.native_);
}

void Condition::wait_for(Mutex& mutex, std::chrono::milliseconds longest) {
    native_.wait_for(mutex.native_, longest);
}
void Condition::wake_all() {
    native_.notify_all();
}

Thread::Thread(std::function<void()> work) : work_(std::move(work)), native_(std::ref(work_)) {}

Thread::~Thread() {
    native_.join();
}

void sleep_for(std::chrono::milliseconds duration) {
    std::this_thread::sleep_for(duration);
}

}  // namespace kibun
