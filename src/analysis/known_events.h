// The events that a baseware or Kibun itself raises, for telling a misspelt name from an author's own.
#pragma once

#include <optional>
#include <string_view>

#include "shell/shell.h"
#include "text/name_table.h"

namespace kibun {

const Names& known_events();
/// Whether no baseware sends it.
bool is_raised_by_kibun(std::string_view event);

/// Whether a dot and a detail may follow its name, as in `OnStroke.Head`.
bool takes_details(std::string_view event);
/// Nothing if it takes none, or if they are body parts and there is no shell.
std::optional<Names> details_of(std::string_view event, const std::optional<Shell>& shell);

/// Whether the engine or the baseware calls the block of this name.
bool is_called_by_engine(std::string_view block);

}  // namespace kibun
