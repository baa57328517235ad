// When the events that ghosts most often answer come, and what their References hold.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic.h"

namespace kibun::editing {

struct EventNote {
    std::string_view when;
    std::vector<std::pair<int, std::string_view>> references;
};

/// Takes a name in any case.
std::optional<EventNote> note_on_event(std::string_view event, Language language);

}  // namespace kibun::editing
