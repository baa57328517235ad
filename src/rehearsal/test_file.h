// The conversation tests that an author writes as plain text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/source.h"
#include "tooling/wording.h"

namespace kibun {

struct TestStep {
    enum class Kind {
        run,
        clock,
        wait,
        event,
        stroke,
        choose,
        type,
        contains,
        lacks,
        condition,
        restart,  ///< Its text may be left out.
        // These take no text.
        talk,
        silent,
        // These have no `@` name.
        say,
        speech,
    };

    Kind kind;
    Id line;
    std::string text;
    /// For `speech`: the whole reply, a line each.
    std::vector<std::string> speech{};
};

struct ConversationTest {
    std::string name;
    Id line;
    std::vector<TestStep> steps;
    /// Set if the test itself is written wrongly, with `line` at the place.
    std::string mistake{};
    /// The name of the step that was probably meant.
    std::string suggestion{};
};

/// By TestStep::Kind.
std::span<const Bilingual> step_names();
std::optional<TestStep::Kind> step_named(std::string_view name);

std::vector<ConversationTest> read_tests(const Source& source, Language wording = language());

/// The lines that read as this step, each with its ending.
std::string write_step(const TestStep& step);

/// Those in `tests`, named from the master folder.
std::vector<std::string> test_files(const std::string& master);

}  // namespace kibun
