// State to var/save.json and back. docs/en/save-format.md describes the fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mind/state.h"

namespace kibun {

/// The newest that this release knows. A new optional field needs no new format.
inline constexpr int save_format = 2;

/// Fields that a later release has added. They are written back as they came.
struct UnknownFields {
    std::string json;  ///< An object, or empty.
    int format = 1;    ///< Of the save that held them.
};

struct WrittenSave {
    int format;  ///< The oldest that holds it all, so that going back to an older release works for as long as it can.
    std::string bytes;
};
WrittenSave write_save(const State& state, const UnknownFields& unknown);
std::string write_save(const State& state);

struct ParsedSave {
    int format = 0;              ///< 0 if it is not a save at all.
    std::optional<State> state;  ///< Nothing if it is damaged, or newer than `save_format`.
    UnknownFields unknown;
};
ParsedSave parse_save(std::string_view bytes);

}  // namespace kibun
