// What belongs to the author's own machine, and must not reach a user's.
#pragma once

#include <string>
#include <string_view>

#include "text/id.h"

namespace kibun {

/// A kibun.ini without its lines for LIVE_RELOAD, SEED, CLOCK and keys. Every other byte stays.
std::string without_private_settings(std::string_view ini);

/// The first line of a text file that holds an API key, or 0. It knows the usual forms, and the keys that the voice
/// would take from this machine's environment.
Id line_with_api_key(std::string_view bytes);

}  // namespace kibun
