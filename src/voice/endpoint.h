// Where the voice's requests go, and which key goes with them.
#pragma once

#include <optional>
#include <string>

#include "base/parameters.h"
#include "platform/http.h"

namespace kibun {

/// Nothing unless VOICE_URL is a plain http or https address. The request is made from these parts and not from the
/// text, so the host that the user agreed to is the host that gets it.
std::optional<Address> voice_address(const VoiceParameters& voice);

/// The parameter or variable that keeps the voice from working; empty if there is none.
std::string_view voice_fault(const VoiceParameters& voice, const std::string& key);

/// The environment variable that holds the key for this address; empty if none is set.
const char* voice_key_variable(const VoiceParameters& voice, const Address& address);
std::string voice_key(const VoiceParameters& voice, const Address& address);

bool is_services_own(const VoiceParameters& voice, const Address& address);

}  // namespace kibun
