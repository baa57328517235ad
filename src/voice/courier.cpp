#include "voice/courier.h"

namespace kibun {

Courier::~Courier() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = cancelled_ = true;
    }
    wake_.wake_all();
    thread_.reset();
}

void Courier::send(VoiceService service, HttpRequest request, std::string key) {
    const std::lock_guard lock(mutex_);
    if (!thread_) thread_.emplace([this] { work(); });
    cancelled_ = true;
    answer_.reset();
    job_ = Job{service, std::move(request), std::move(key)};
    wake_.wake_all();
}

void Courier::drop() {
    const std::lock_guard lock(mutex_);
    cancelled_ = true;
    answer_.reset();
    job_.reset();
}

bool Courier::has_answer() {
    const std::lock_guard lock(mutex_);
    return answer_.has_value();
}

std::optional<VoiceAnswer> Courier::take_answer() {
    const std::lock_guard lock(mutex_);
    return std::exchange(answer_, std::nullopt);
}

void Courier::work() {
    for (std::unique_lock lock(mutex_); !stopping_;) {
        const std::optional<Job> job = std::exchange(job_, std::nullopt);
        if (!job) {
            wake_.wait(mutex_);
            continue;
        }
        cancelled_ = false;
        lock.unlock();
        VoiceAnswer answer;
        try {
            answer = read_voice_answer(job->service, client_(job->request, cancelled_), job->key);
        } catch (...) {
            // Short enough to need no allocation. An exception that left this thread would end the baseware.
            answer.failure = "no memory";
        }
        lock.lock();
        if (!cancelled_) answer_ = std::move(answer);
    }
}

}  // namespace kibun
