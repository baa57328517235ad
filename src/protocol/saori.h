// SAORI/1.0 messages, from both sides. One without a Charset header is in Shift_JIS.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/shiori.h"

namespace kibun {

bool is_saori_request(std::string_view bytes);
/// Its arguments become the References. Nothing if it is neither EXECUTE nor the version probe.
std::optional<Request> read_saori_request(const WireMessage& message);

struct SaoriResponse {
    Status status = Status::no_content;
    Charset charset = Charset::shift_jis;
    std::string result{};
    std::vector<std::string> values{};
    /// Not part of SAORI/1.0, but a caller's log shows it.
    std::string error{};
};

std::string write_saori_response(const SaoriResponse& response);

std::string write_saori_probe();
std::string write_saori_call(std::span<const std::string> arguments, Charset charset);
std::optional<SaoriResponse> read_saori_response(std::string_view bytes, Charset unless_declared);

}  // namespace kibun
