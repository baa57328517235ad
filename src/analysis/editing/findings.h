// A draft's diagnostics as an editor shows them: each with the text at fault, and with what to put in its place.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/editing/draft.h"

namespace kibun::editing {

struct Finding {
    Span span;
    Severity severity = Severity::error;
    /// Empty for what `kibun check` does not report, such as a mistake in a test.
    std::string_view code{};
    std::string message{};      ///< With its hint on a second line.
    std::string replacement{};  ///< For the span, if there is a suggestion.
};

/// By file. What concerns no one file goes to kibun.ini.
std::map<std::string, std::vector<Finding>> findings_of(Draft& draft);

}  // namespace kibun::editing
