#include "voice/service.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problems/voice.h"
#include "text/strings.h"
#include "voice/endpoint.h"
#include "voice/markdown.h"
#include "voice/reasoning.h"

namespace kibun {
namespace {

using nlohmann::json;

void add_turn(json& messages, Role role, const std::string& text) {
    json& message = messages.emplace_back();
    message["role"] = name_of(role);
    message["content"] = text;
}

/// One system message, then turns that alternate from the user to the user. The Messages API and the chat templates of
/// Qwen, Mistral and Gemma refuse anything else.
std::vector<PromptMessage> alternating_turns(const Prompt& prompt) {
    std::vector<PromptMessage> turns{{Role::system, {}, {}}};
    for (const PromptMessage& message : prompt.messages) {
        const bool late = message.role == Role::system && turns.size() > 1;
        const Role role = late ? Role::user : message.role;
        if (turns.size() == 1 && role == Role::assistant) turns.push_back({Role::user, "…", {}});
        if (turns.back().role != role) turns.push_back({role, {}, {}});
        std::string& text = turns.back().text;
        text.append(text.empty() ? "" : "\n\n") += late ? "<context>\n" + message.text + "\n</context>" : message.text;
    }
    if (turns.back().role != Role::user) turns.push_back({Role::user, "…", {}});
    return turns;
}

void ask_for_no_reasoning(json& body, const VoiceParameters& voice, const Address& address) {
    if (voice.service == VoiceService::anthropic) {
        body["thinking"]["type"] = "disabled";
        return;
    }
    // OpenAI and Ollama read the first, and llama.cpp and vLLM the second. OpenAI refuses a field that it does not
    // know.
    body["reasoning_effort"] = "none";
    if (!is_services_own(voice, address)) body["chat_template_kwargs"]["enable_thinking"] = false;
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

/// Whether the server has taken the reasoning out of the text, so that what is left is surely the answer.
bool reasoned_apart(const json& body, const json& message) {
    const json& tokens = member(member(member(body, "usage"), "completion_tokens_details"), "reasoning_tokens");
    return (tokens.is_number() && tokens.get<double>() > 0) || member(message, "content").is_array() ||
           !string_in(member(message, "reasoning_content")).empty() || !string_in(member(message, "reasoning")).empty();
}

VoiceAnswer read_success(VoiceService service, const json& body) {
    const json& choices = member(body, "choices");
    const bool anthropic = service == VoiceService::anthropic;
    const json& choice = anthropic || !choices.is_array() || choices.empty() ? body : choices.front();
    const json& message = anthropic ? body : member(choice, "message");
    const std::string stop = string_in(member(choice, anthropic ? "stop_reason" : "finish_reason"));
    if (stop == "refusal" || stop == "content_filter" || !string_in(member(message, "refusal")).empty())
        return {{}, "refusal", {}, &problem::voice_refusal};

    const std::string text = content_text(member(message, "content"));
    const Reasoned reasoned = without_reasoning(text);
    const bool cut_off = stop == "length" || stop == "max_tokens";
    // Where the template opens the reasoning, reasoning that is cut off has no mark, and looks like a long answer.
    const bool may_be_reasoning = cut_off && !reasoned.ended && !reasoned.began && !reasoned_apart(body, message);
    if (may_be_reasoning || (reasoned.answer.empty() && (cut_off || reasoned.began)))
        return {{}, "out of tokens", {}, &problem::voice_out_of_tokens};
    return {std::string(reasoned.answer)};
}

const Problem& wording_for_status(int status) {
    switch (status) {
        case 400:
        case 413:
        case 422: return problem::voice_bad_request;
        case 401:
        case 403: return problem::voice_bad_key;
        case 404:
        case 405: return problem::voice_not_found;
        case 429: return problem::voice_busy;
        default: return problem::voice_failed;
    }
}

VoiceAnswer read_any(VoiceService service, const HttpResponse& response) {
    using enum HttpResponse::Fault;
    if (response.fault == timed_out) return {{}, "time-out", response.body, &problem::voice_timed_out};
    if (response.fault == too_large) return {{}, "too large", response.body, &problem::voice_too_large};
    if (response.fault != none) return {{}, "no connection", response.body, &problem::voice_unreachable};
    const json body = json::parse(response.body.data(), response.body.data() + response.body.size(), nullptr, false);
    if (response.status == 200)
        return body.is_object() ? read_success(service, body)
                                : VoiceAnswer{{}, "bad JSON", {}, &problem::voice_not_json};

    constexpr int too_many_requests = 429;
    constexpr int usual_rest = 30;
    const json& error = member(body, "error");
    const int rest = parse_integer(replace_invalid(response.retry_after))
                         .value_or(response.status == too_many_requests ? usual_rest : 0);
    return {{},
            "HTTP " + std::to_string(response.status),
            error.is_object() ? string_in(member(error, "message")) : string_in(error),
            &wording_for_status(response.status),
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
    } else {
        if (!key.empty()) request.headers.push_back("Authorization: Bearer " + key);
        // OpenAI's newer models refuse the old name, and the compatible servers know only that.
        body[is_services_own(voice, address) ? "max_completion_tokens" : "max_tokens"] = voice.max_tokens;
    }
    for (const PromptMessage& turn : alternating_turns(prompt)) {
        if (turn.role == Role::system && voice.service == VoiceService::anthropic) {
            body["system"] = turn.text;
        } else {
            add_turn(body["messages"], turn.role, turn.text);
        }
    }
    if (!voice.reasoning) ask_for_no_reasoning(body, voice, address);
    if (!voice.extra.empty())
        body.merge_patch(json::parse(voice.extra.data(), voice.extra.data() + voice.extra.size()));
    request.body = body.dump();
    return request;
}

VoiceAnswer read_voice_answer(VoiceService service, const HttpResponse& response, const std::string& key) {
    constexpr std::size_t longest_detail = 200;
    VoiceAnswer answer = read_any(service, response);
    // Marks do not count toward the limit. Taking them out could alter a key or put one together, so it is hidden
    // twice.
    const std::string marked = without_key(answer.text, key, 4 * limits::voice_characters);
    answer.text = without_key(without_markdown(marked), key, limits::voice_characters);
    if (answer.failure.empty() && trim(without_controls(answer.text)).empty())
        return {{}, "no text", {}, &problem::voice_no_text};
    answer.detail = without_key(answer.detail, key, longest_detail);
    return answer;
}

}  // namespace kibun
