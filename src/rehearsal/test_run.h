// Runs one of an author's conversation tests on a fresh ghost.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ghost/engine.h"
#include "rehearsal/test_file.h"

namespace kibun {

struct TestFailure {
    Id line;
    std::string message;
    /// As `diff_lines` gives it, if the speech was not the expected one.
    std::vector<std::string> diff{};
};

/// Nothing if it passes.
std::optional<TestFailure> run_test(const ConversationTest& test, EngineOptions options);

/// For a run of many tests. Each has a fresh ghost, but all begin with the same files, which are so compiled once.
EngineOptions sharing_first_load(EngineOptions options);

}  // namespace kibun
