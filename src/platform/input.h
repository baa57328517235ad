// Standard input as it comes from another program: every byte unchanged, and without waiting for a line's end.
#pragma once

#include <string>

namespace kibun {

/// Waits for at least one byte. Empty at the end of input.
std::string read_input();

/// Whether `read_input` would return at once. False where that cannot be told.
bool has_input();

}  // namespace kibun
