// Who says what in text that is written as a play: a model's answer, or the example dialogues of the lore.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/cast.h"

namespace kibun {

struct Label {
    std::optional<int> scope;  ///< Nothing for the user.
    std::string_view words;
};

/// Reads `name: words`, `name (aside): words` or `name「words」`, for a name of the cast or of the user, or a role's.
std::optional<Label> read_label(std::string_view line, const Cast& cast, std::string_view username);

struct VoicedLine {
    int scope;
    std::string_view words;
};

/// The lines of an answer. It ends where the model begins to speak for the user.
std::vector<VoicedLine> voiced_lines(std::string_view answer, const Cast& cast, std::string_view username);

}  // namespace kibun
