#include "protocol/saori.h"

#include "text/strings.h"

namespace kibun {

bool is_saori_request(std::string_view bytes) {
    return bytes.starts_with("EXECUTE SAORI/") || bytes.starts_with("GET Version SAORI/");
}

std::optional<Request> read_saori_request(const WireMessage& message) {
    if (message.first_line.find(" SAORI/1.") == std::string_view::npos) return std::nullopt;
    Request request;
    request.method = message.first_line.starts_with("GET") ? Request::Method::version_probe : Request::Method::get;
    request.references = message.numbered("Argument");
    request.external = is_external(message);
    return request;
}

std::string write_saori_response(const SaoriResponse& response) {
    MessageWriter writer("SAORI/1.0 " + std::string(status_text(response.status)), response.charset);
    if (!response.result.empty()) writer.add("Result", response.result);
    for (std::size_t index = 0; index < response.values.size(); ++index)
        writer.add("Value" + std::to_string(index), response.values[index]);
    if (!response.error.empty()) writer.add("ErrorDescription", response.error);
    return writer.finish();
}

std::string write_saori_probe() {
    MessageWriter writer("GET Version SAORI/1.0", Charset::shift_jis);
    writer.add("Sender", "Kibun");
    return writer.finish();
}

std::string write_saori_call(std::span<const std::string> arguments, Charset charset) {
    MessageWriter writer("EXECUTE SAORI/1.0", charset);
    writer.add("Sender", "Kibun");
    writer.add("SecurityLevel", "Local");
    for (std::size_t index = 0; index < arguments.size(); ++index)
        writer.add("Argument" + std::to_string(index), arguments[index]);
    return writer.finish();
}

std::optional<SaoriResponse> read_saori_response(std::string_view bytes, Charset unless_declared) {
    const std::optional<WireMessage> message = parse_message(bytes, unless_declared);
    if (!message || !message->first_line.starts_with("SAORI/1.")) return std::nullopt;
    const std::vector<std::string_view> values = message->numbered("Value");
    return SaoriResponse{static_cast<Status>(status_number(message->first_line)),
                         message->charset,
                         std::string(message->find("Result").value_or("")),
                         {values.begin(), values.end()}};
}

}  // namespace kibun
