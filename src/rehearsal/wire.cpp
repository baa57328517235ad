#include "rehearsal/wire.h"

#include <array>

#include "text/strings.h"

namespace kibun {
namespace {

std::string write_request(const Request& request, Charset charset) {
    const bool probe = request.method == Request::Method::version_probe;
    MessageWriter writer(probe                                    ? "GET Version SHIORI/2.6"
                         : request.method == Request::Method::get ? "GET SHIORI/3.0"
                                                                  : "NOTIFY SHIORI/3.0",
                         charset);
    writer.add("Sender", request.sender.empty() ? "SSP" : request.sender);
    if (probe) return writer.finish();
    if (!request.sender_type.empty()) writer.add("SenderType", request.sender_type);
    writer.add("SecurityLevel", request.external ? "external" : "local");
    if (!request.status.empty()) writer.add("Status", request.status);
    writer.add("ID", request.id);
    for (std::size_t index = 0; index < request.references.size(); ++index)
        writer.add("Reference" + std::to_string(index), request.references[index]);
    return writer.finish();
}

Response read_response(const WireMessage& message) {
    Response response;
    response.value = message.find("Value").value_or("");
    response.addressee = message.find("Reference0").value_or("");
    const auto status = static_cast<Status>(status_number(message.first_line));
    if (status == Status::not_enough || status == Status::advice || (status == Status::ok && !response.value.empty()))
        response.status = status;

    const std::vector<std::string_view> levels = split(message.find("ErrorLevel").value_or(""), U"\x01");
    for (const std::string_view description : split(message.find("ErrorDescription").value_or(""), U"\x01")) {
        const std::string_view level = response.errors.size() < levels.size() ? levels[response.errors.size()] : "";
        const Severity severity = level == "error" || level == "critical" ? Severity::error
                                  : level == "warning"                    ? Severity::warning
                                                                          : Severity::notice;
        response.errors.push_back({name_of(severity), std::string(description)});
    }
    return response;
}

}  // namespace

Response Wire::send(Engine& engine, const Request& request) {
    const std::string bytes = engine.request(write_request(request, charset_));
    if (const std::optional<WireMessage> message = parse_message(bytes, charset_)) {
        charset_ = message->charset;
        return read_response(*message);
    }
    // Some cut a character in half, or declare a charset that Kibun does not know.
    const std::string mended = replace_invalid(bytes);
    Response response;
    response.errors.push_back({name_of(Severity::warning), without_controls(shorten(mended, 200))});
    return response;
}

void Wire::greet(Engine& engine) {
    using enum Request::Method;
    const std::string version = engine.request(write_request({.method = version_probe}, charset_));
    is_satori_ = version.find("\nID: Satori") != std::string::npos;
    send(engine, {.method = get, .id = "version"});
    send(engine, {.method = notify, .id = "OnInitialize"});
    // Told this, Satori reports its errors in the response, and not in a dialog.
    send(engine, {.method = notify,
                  .id = "capability",
                  .references = {"request.status", "request.securitylevel", "response.errorlevel",
                                 "response.errordescription"}});
}

/// Satori ignores OnAITalk, so Kibun would give every talk. Its own name for one is OnTalk.
Response Wire::ask_satori_for_talk(Engine& engine, const Request& request) {
    std::array<Request, 2> requests{request, request};
    const bool is_kibuns = static_cast<int>(engine.mind().random.below(100)) < engine.mind().parameters.talk_share;
    requests[is_kibuns ? 1 : 0].id = "OnTalk";
    Response first = send(engine, requests[0]);
    return first.status != Status::no_content || !first.errors.empty() ? std::move(first) : send(engine, requests[1]);
}

Response Wire::ask(Engine& engine, const Request& request) {
    if (!std::exchange(greeted_, true)) greet(engine);
    return is_satori_ && request.id == "OnAITalk" ? ask_satori_for_talk(engine, request) : send(engine, request);
}

}  // namespace kibun
