// Stands in for the baseware: it owns a ghost's clock, sends it events, and keeps track of what its balloon offers.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ghost/engine.h"
#include "rehearsal/transcript.h"
#include "rehearsal/wire.h"

namespace kibun {

/// What came back from one event, and from those that its script raised.
struct Scene {
    Status status = Status::no_content;
    Transcript transcript;
    std::vector<Response::Error> errors;

    [[nodiscard]] bool spoke() const { return status != Status::no_content; }
};

class GhostStage {
public:
    using Watcher = std::function<void(const Scene&)>;

    /// Without a start, the clock is the ghost's own until it is set. A ghost that reaches out runs its base.
    GhostStage(EngineOptions options, std::optional<Time> start);

    [[nodiscard]] Engine& engine() { return *engine_; }
    [[nodiscard]] Time now() const;
    void set_clock(Time time) { clock_ = time; }
    /// Unloads and loads again, keeping what a save would. With a time, that is when it loads.
    void restart(std::optional<Time> time = std::nullopt);

    /// One request, through the base if there is one. The script is not played.
    Response ask(const Request& request);
    Scene send(std::string_view id, const std::vector<std::string>& references = {});
    /// `OnMouseMove, 0, 0, 0, 0, Head`: an ID and its References, with commas between.
    Scene send_written(std::string_view event);
    /// Waits for the voice, if that takes the message.
    Scene hear(const std::string& text);
    Scene stroke(const std::string& part);

    /// One second of the ghost's time, with the minute's event when that is due. `watch` sees what is said.
    void tick(const Watcher& watch);
    /// Closes the menu or box that is open, if one is.
    void dismiss();
    /// As many ticks, after `dismiss`.
    void wait(Time seconds, const Watcher& watch);

    [[nodiscard]] const std::vector<Transcript::Choice>& choices() const { return choices_; }
    Scene choose(std::size_t index);
    [[nodiscard]] bool awaits_input() const { return input_box_ || lesson_; }
    /// Into the input box or the teach box.
    Scene type(const std::string& text);
    Scene open_teach_box();

    /// Both compile a line of the expression language against the ghost's dictionary, and throw Failure if it is wrong.
    void run_statements(std::string_view statements);
    /// Nothing if it holds, else the values of the variables that it names.
    std::optional<std::string> why_false(std::string_view condition);

private:
    void add_response(Scene& scene, std::string_view id, const std::vector<std::string>& references);
    const Entry& compile_attribute_line(const std::string& line);

    EngineOptions options_;
    std::optional<Time> clock_;
    std::string command_;
    std::unique_ptr<Engine> engine_;
    Wire wire_;

    std::vector<Transcript::Choice> choices_;
    std::optional<std::string> input_box_;
    std::optional<std::vector<std::string>> lesson_;
    bool communicate_box_ = false;
};

}  // namespace kibun
