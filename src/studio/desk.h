// One open ghost: its files, its session on the stage, and what its tools have made.
#pragma once

#include <memory>
#include <string>

#include "rehearsal/life.h"
#include "studio/adviser.h"
#include "studio/session.h"

namespace kibun::studio {

struct Desk {
    explicit Desk(const std::string& ghost) : workspace(ghost) {}

    /// With the drafts in place of their files, no save, and the seed of a test.
    [[nodiscard]] EngineOptions fresh_options() const;
    /// Booted when it is first wanted, which is after the page has sent its drafts.
    Session& session();

    Workspace workspace;
    Adviser adviser{workspace};

    Saving saving = Saving::none;
    bool reaches_out = false;
    std::unique_ptr<Session> running;
    /// Counts the sessions, so that a page knows when its log is of an earlier one.
    int take = 0;

    std::unique_ptr<Simulation> simulation;
    std::string archive;
};

/// What the page can ask of an open ghost. Each throws Failure to refuse, and Json::exception for a malformed call.
struct Verb {
    std::string_view name;
    Json (*run)(Desk& desk, const Json& call);
};

std::span<const Verb> file_verbs();
std::span<const Verb> stage_verbs();
std::span<const Verb> tool_verbs();

}  // namespace kibun::studio
