// Runs one of an author's conversation tests on a fresh ghost.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ghost/engine.h"
#include "rehearsal/test_file.h"
#include "rehearsal/transcript.h"

namespace kibun {

inline constexpr std::uint64_t test_seed = 1;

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

/// A reply as a test expects it: `name: text` for each line, and `[label]` for each choice.
std::vector<std::string> reply_lines(const Transcript& transcript, const Cast& cast);

/// The reply as it stands after each step, up to the first that cannot be taken.
std::vector<std::vector<std::string>> replies_to(const std::vector<TestStep>& steps, EngineOptions options);

}  // namespace kibun
