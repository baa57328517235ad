#include "voice/service.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/strings.h"
#include "voice/endpoint.h"

namespace kibun {
namespace {

using nlohmann::json;

void add_turn(json& messages, Role role, const std::string& text) {
    json& message = messages.emplace_back();
    message["role"] = name_of(role);
    message["content"] = text;
}

/// The Messages API has no system role after the start, and wants turns that alternate from the user to the user.
void add_anthropic_turns(json& body, const Prompt& prompt) {
    std::string system;
    std::vector<PromptMessage> turns;
    for (const PromptMessage& message : prompt.messages) {
        if (message.role == Role::system && turns.empty()) {
            system.append(system.empty() ? "" : "\n\n") += message.text;
            continue;
        }
        const Role role = message.role == Role::assistant ? Role::assistant : Role::user;
        const std::string text =
            message.role == Role::system ? "<context>\n" + message.text + "\n</context>" : message.text;
        if (turns.empty() && role == Role::assistant) turns.push_back({Role::user, "…", {}});
        if (turns.empty() || turns.back().role != role) turns.push_back({role, {}, {}});
        turns.back().text.append(turns.back().text.empty() ? "" : "\n\n") += text;
    }
    if (turns.empty() || turns.back().role == Role::assistant) turns.push_back({Role::user, "…", {}});
    body["system"] = system;
    for (const PromptMessage& turn : turns) add_turn(body["messages"], turn.role, turn.text);
}

const json& member(const json& object, const char* name) {
    static const json nothing;
    const auto found = object.find(name);
    return found == object.end() ? nothing : *found;
}

std::string string_in(const json& value) {
    return value.is_string() ? value.get<std::string>() : std::string();
}

/// A string, or the text among a list of blocks.
std::string content_text(const json& content) {
    if (!content.is_array()) return string_in(content);
    std::string text;
    for (const json& block : content) {
        if (string_in(member(block, "type")) == "text") text += string_in(member(block, "text"));
    }
    return text;
}

VoiceAnswer read_success(VoiceService service, const json& body) {
    const json& choices = member(body, "choices");
    const bool anthropic = service == VoiceService::anthropic;
    const json& choice = anthropic || !choices.is_array() || choices.empty() ? body : choices.front();
    const json& message = anthropic ? body : member(choice, "message");
    const std::string stop = string_in(member(choice, anthropic ? "stop_reason" : "finish_reason"));
    if (stop == "refusal" || stop == "content_filter" || !string_in(member(message, "refusal")).empty())
        return {{}, "refusal"};

    std::string text = content_text(member(message, "content"));
    // Local reasoning models may put their thinking before the answer, or run out of tokens in it.
    constexpr std::string_view thought_end = "</think>";
    if (const std::size_t end = text.rfind(thought_end); end != std::string::npos)
        text.erase(0, end + thought_end.size());
    if (trim(text).starts_with("<think>") || trim(without_controls(text)).empty()) return {{}, "no text", stop};
    return {std::string(trim(text))};
}

VoiceAnswer read_any(VoiceService service, const HttpResponse& response) {
    using enum HttpResponse::Fault;
    if (response.fault != none)
        return {{},
                response.fault == timed_out   ? "time-out"
                : response.fault == too_large ? "too large"
                                              : "no connection",
                response.body};
    const json body = json::parse(response.body.data(), response.body.data() + response.body.size(), nullptr, false);
    if (response.status == 200) return body.is_object() ? read_success(service, body) : VoiceAnswer{{}, "bad JSON"};

    constexpr int too_many_requests = 429;
    constexpr int usual_rest = 30;
    const json& error = member(body, "error");
    const int rest = parse_integer(replace_invalid(response.retry_after))
                         .value_or(response.status == too_many_requests ? usual_rest : 0);
    return {{},
            "HTTP " + std::to_string(response.status),
            error.is_object() ? string_in(member(error, "message")) : string_in(error),
            std::clamp(rest, 0, static_cast<int>(seconds_per_hour))};
}

std::string without_key(std::string_view text, const std::string& key, std::size_t most_characters) {
    std::string cleaned;
    for (std::size_t at = 0; !key.empty() && (at = text.find(key)) != std::string_view::npos;
         text.remove_prefix(at + key.size()))
        cleaned.append(text.substr(0, at)) += "***";
    return shorten(replace_invalid(cleaned += text), most_characters);
}

}  // namespace

HttpRequest make_voice_request(const VoiceParameters& voice, const Address& address, const Prompt& prompt,
                               const std::string& key) {
    HttpRequest request{
        address, {"Content-Type: application/json"}, {}, voice.timeout_seconds, limits::voice_response_bytes};
    json body;
    body["model"] = voice.model;
    if (voice.service == VoiceService::anthropic) {
        request.headers.emplace_back("anthropic-version: 2023-06-01");
        if (!key.empty()) request.headers.push_back("x-api-key: " + key);
        body["max_tokens"] = voice.max_tokens;
        add_anthropic_turns(body, prompt);
    } else {
        if (!key.empty()) request.headers.push_back("Authorization: Bearer " + key);
        // OpenAI's newer models refuse the old name, and the compatible servers know only that.
        body[is_services_own(voice, address) ? "max_completion_tokens" : "max_tokens"] = voice.max_tokens;
        for (const PromptMessage& message : prompt.messages) add_turn(body["messages"], message.role, message.text);
    }
    request.body = body.dump();
    return request;
}

VoiceAnswer read_voice_answer(VoiceService service, const HttpResponse& response, const std::string& key) {
    constexpr std::size_t longest_detail = 200;
    VoiceAnswer answer = read_any(service, response);
    answer.text = without_key(answer.text, key, limits::voice_characters);
    answer.detail = without_key(answer.detail, key, longest_detail);
    return answer;
}

}  // namespace kibun
