// The two services' wire formats: OpenAI-compatible chat completions, and Anthropic's Messages API.
#pragma once

#include <string>

#include "base/problems/outside.h"
#include "platform/http.h"
#include "voice/prompt.h"

namespace kibun {

HttpRequest make_voice_request(const VoiceParameters& voice, const Address& address, const Prompt& prompt,
                               const std::string& key);

struct VoiceAnswer {
    /// Outside text, of limited length, without reasoning or Markdown. Empty after a failure.
    std::string text;
    /// The kind of failure, which is reported once, and what the server said of it.
    std::string failure{};
    std::string detail{};
    const Problem* wording = &problem::voice_failed;
    /// How long the server should be left alone.
    int rest_seconds = 0;
};

/// Whatever the server sent, the key is in no part of the answer.
VoiceAnswer read_voice_answer(VoiceService service, const HttpResponse& response, const std::string& key);

}  // namespace kibun
