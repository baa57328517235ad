// The older formats of the save: how each becomes the next, and whether a save can still be written in the first.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace kibun::saved {

/// From `format` to the present one.
void migrate(nlohmann::json& save, int format);

/// Makes it a save of format 1, if 1.0 could open all its fields. Otherwise leaves it as it is.
bool step_back_to_format_1(nlohmann::json& save);

}  // namespace kibun::saved
