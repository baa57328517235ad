// Takes one request at a time to the model on a thread of its own, so that no SHIORI request waits for the network.
#pragma once

#include <atomic>
#include <optional>

#include "platform/threads.h"
#include "voice/service.h"

namespace kibun {

class Courier {
public:
    explicit Courier(HttpClient client) : client_(std::move(client)) {}
    /// Cancels and joins.
    ~Courier();
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;

    /// Drops whatever was under way. The first call starts the thread.
    void send(VoiceService service, HttpRequest request, std::string key);
    void drop();

    [[nodiscard]] bool has_answer();
    std::optional<VoiceAnswer> take_answer();

private:
    struct Job {
        VoiceService service;
        HttpRequest request;
        std::string key;
    };

    void work();

    HttpClient client_;
    Mutex mutex_;
    Condition wake_;
    std::optional<Job> job_;
    std::optional<VoiceAnswer> answer_;
    std::atomic<bool> cancelled_ = false;
    bool stopping_ = false;
    std::optional<Thread> thread_;
};

}  // namespace kibun
