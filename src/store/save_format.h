// State to var/save.json and back. docs/en/save-format.md describes the fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mind/state.h"

namespace kibun {

inline constexpr int save_format = 1;

std::string write_save(const State& state);

struct ParsedSave {
    std::int64_t format = 0;     ///< 0 if it is not a save at all.
    std::optional<State> state;  ///< Nothing if it is damaged, or newer than `save_format`.
};
ParsedSave parse_save(std::string_view bytes);

}  // namespace kibun
