#include "voice/endpoint.h"

#include <algorithm>

#include "platform/system.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string_view own_origin(VoiceService service) {
    return service == VoiceService::anthropic ? "https://api.anthropic.com" : "https://api.openai.com";
}

bool is_made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_visible_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return c > ' ' && c < '\x7F'; });
}

/// Only spellings that no resolver could read otherwise. Any other name counts as far away.
bool is_loopback(const std::string& host) {
    const std::vector<std::string_view> parts = split(host, U".");
    const auto is_octet = [](std::string_view part) {
        return is_made_of(part, "0123456789") && std::to_string(parse_integer(part).value_or(-1) % 256) == part;
    };
    return host == "localhost" || host == "[::1]" ||
           (host.starts_with("127.") && parts.size() == 4 && std::count(host.begin(), host.end(), '.') == 3 &&
            std::all_of(parts.begin(), parts.end(), is_octet));
}

std::string endpoint_path(VoiceService service, std::string base) {
    while (base.ends_with('/')) base.pop_back();
    const std::string leaf = service == VoiceService::anthropic ? "/messages" : "/chat/completions";
    if (base.ends_with(leaf)) return base;
    // Anthropic's own clients take a base without the version.
    const bool needs_version = service == VoiceService::anthropic ? !base.ends_with("/v1") : base.empty();
    return base + (needs_version ? "/v1" : "") + leaf;
}

}  // namespace

std::optional<Address> voice_address(const VoiceParameters& voice) {
    const std::string url = voice.url.empty() ? std::string(own_origin(voice.service)) : voice.url;
    const std::size_t scheme = url.find("://");
    if (scheme == std::string::npos || !is_visible_ascii(url) || url.find_first_of("?#@\\") != std::string::npos)
        return std::nullopt;
    const std::size_t slash = std::min(url.find('/', scheme + 3), url.size());
    const std::string authority = fold(url.substr(scheme + 3, slash - scheme - 3));
    const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);

    Address address;
    address.secure = fold(url.substr(0, scheme)) == "https";
    address.host = authority.substr(0, colon);
    address.port = colon != std::string::npos ? parse_integer(authority.substr(colon + 1)).value_or(0)
                   : address.secure           ? 443
                                              : 80;
    address.path = endpoint_path(voice.service, url.substr(slash));
    address.loopback = is_loopback(address.host);
    const std::string_view host = address.host;
    const bool named = is_made_of(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_") ||
                       (host.starts_with('[') && host.ends_with(']') &&
                        is_made_of(host.substr(1, host.size() - 2), "0123456789abcdef:"));
    const bool known_scheme = address.secure || fold(url.substr(0, scheme)) == "http";
    return named && known_scheme && address.port > 0 && address.port <= 65535 ? std::optional(address) : std::nullopt;
}

std::string_view voice_fault(const VoiceParameters& voice, const std::string& key) {
    const std::optional<Address> address = voice_address(voice);
    if (!address) return "VOICE_URL";
    if (voice.model.empty()) return "VOICE_MODEL";
    return is_visible_ascii(key) ? "" : voice_key_variable(voice, *address);
}

bool is_services_own(const VoiceParameters& voice, const Address& address) {
    return address.origin() == own_origin(voice.service);
}

const char* voice_key_variable(const VoiceParameters& voice, const Address& address) {
    if (!environment_variable("KIBUN_VOICE_KEY").empty()) return "KIBUN_VOICE_KEY";
    // A key that was set for other programs must not follow a ghost to a server of its author's choosing.
    const char* usual = voice.service == VoiceService::anthropic ? "ANTHROPIC_API_KEY" : "OPENAI_API_KEY";
    return (address.loopback || is_services_own(voice, address)) && !environment_variable(usual).empty() ? usual : "";
}

std::string voice_key(const VoiceParameters& voice, const Address& address) {
    const std::string variable = voice_key_variable(voice, address);
    return variable.empty() ? "" : std::string(trim(replace_invalid(environment_variable(variable))));
}

}  // namespace kibun
