// A conversation as it was had, kept as the steps of a test.
//
// A test starts from a fresh ghost, and knows nothing of the seconds and mouse moves between its steps. So its
// expectations come from taking the steps again as a test would, and `write` tells where that gave other replies.
#pragma once

#include <string>
#include <vector>

#include "rehearsal/test_run.h"

namespace kibun {

struct Cause {
    std::string id;
    std::vector<std::string> references{};
};

class Recording {
public:
    /// A step that brings no reply. For one that moves the clock, `now` is the time after it.
    void add(TestStep::Kind kind, std::string text, Time now);
    /// An event, and what came back. `reply` is as `reply_lines` gives it.
    void add(const Cause& cause, const Transcript& transcript, std::vector<std::string> reply, Time now);
    /// What is said without a step, such as idle talk, still replaces the menu or the box.
    void offer(const Transcript& transcript);
    /// The label of the choice that this event selects, if it is on offer.
    [[nodiscard]] std::optional<std::string> chosen_by(const Cause& cause) const;
    /// The text, if this event answers the input box or the teach box.
    [[nodiscard]] std::optional<std::string> typed_by(const Cause& cause) const;
    [[nodiscard]] const Transcript& offered() const { return offered_; }

    struct Written {
        std::string text;
        int replies = 0;
        int differing = 0;
        int left_out = 0;  ///< Steps from the first that a fresh ghost could not take.
    };
    [[nodiscard]] Written write(const std::string& name, EngineOptions options) const;

private:
    [[nodiscard]] TestStep step_for(const Cause& cause) const;
    void keep_time(Time now);
    void push(TestStep step, std::optional<std::vector<std::string>> reply);

    std::vector<TestStep> steps_;
    /// By step. Nothing where no reply is expected.
    std::vector<std::optional<std::vector<std::string>>> replies_;
    Transcript offered_;
    std::optional<Time> clock_;
};

}  // namespace kibun
