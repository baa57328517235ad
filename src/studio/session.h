// The ghost on the studio's stage, and the log of what it has said and why. The page plays the baseware's part.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "rehearsal/explainer.h"
#include "rehearsal/recording.h"
#include "rehearsal/stage.h"
#include "studio/json.h"
#include "studio/workspace.h"

namespace kibun::studio {

/// Keeps, besides the reasons, what the page shows in other forms than a line of text.
class Witness : public Explainer {
public:
    void fired(Id variant, int level) override;
    void heard(const Utterance& utterance) override;

    const Engine* engine = nullptr;
    std::vector<Id> variants;
    std::string hearing;  ///< As JSON.
};

struct Sending {
    int times = 1;
    // The baseware's headers.
    std::string status{};
    std::string sender_type{};
    /// The answer goes inside another script, or nowhere, and is no scene.
    bool quiet = false;
};

class Session {
public:
    /// Boots the ghost. Its files come from the workspace, which must outlive it.
    Session(const Workspace& workspace, EngineOptions options);

    /// Sends it so many times, or until it is answered.
    Response send(const Cause& cause, const Sending& how = {});
    void tick(const std::string& status);
    void play(const std::string& path, Id line);
    void run(const std::string& statements);
    void set_clock(Time time);
    void wait(Time seconds);
    /// Closes the ghost, and boots it at that time with what a save would keep.
    void restart(Time time);

    /// Takes in the files and drafts, if they have changed.
    Engine& fresh_engine();
    [[nodiscard]] Time now() const { return stage_.now(); }
    /// The first line of each variant of that file.
    std::vector<Id> variant_lines(const std::string& path);
    /// The path and line where that text of a scene is written, or null.
    Json source_of(int scene, const std::string& text);
    /// The scenes after the one numbered `seen`, and the mind.
    Json news(int seen);
    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    /// A variant that fired, by what outlives an edit: its text, or else its place.
    struct Fired {
        std::uint64_t fingerprint;
        std::string file;
        Id line;
    };
    struct Logged {
        Json json;
        std::vector<Fired> fired;
    };

    void boot();
    EngineOptions with_witness(EngineOptions options);
    Response ask(const Cause& cause, const Sending& how = {});
    /// Gives what was said.
    Transcript log(const char* kind, const std::string& label, const Response& response);
    void pass_second(const Sending& how);
    void note_mood();

    const Workspace& workspace_;
    std::uint64_t stamp_;
    Witness witness_;
    GhostStage stage_;
    Recording recording_;
    /// For what a test will not repeat, so that the steps that it does repeat meet the same dice.
    Random spare_dice_{0};
    /// An OnChoiceSelectEx that brought nothing. The OnChoiceSelect that follows is the same click.
    std::optional<Cause> choice_;
    std::deque<Logged> log_;
    int scenes_ = 0;
    std::deque<std::pair<Time, int>> moods_;
};

}  // namespace kibun::studio
