#include "protocol/shiori.h"

#include <algorithm>
#include <charconv>

#include "text/strings.h"

namespace kibun {
namespace {

bool lists(std::string_view header, std::string_view item) {
    for (std::size_t at = header.find(item); at != std::string_view::npos; at = header.find(item, at + 1)) {
        if (at == 0 || header[at - 1] == ',' || header[at - 1] == ' ') return true;
    }
    return false;
}

}  // namespace

std::string_view status_text(Status status) {
    switch (status) {
        case Status::ok: return "200 OK";
        case Status::no_content: return "204 No Content";
        case Status::not_enough: return "311 Not Enough";
        case Status::advice: return "312 Advice";
        case Status::bad_request: return "400 Bad Request";
        case Status::failure: break;
    }
    return "500 Internal Server Error";
}

int status_number(std::string_view response) {
    // The bytes may be in any charset.
    const std::size_t space = response.find_first_of(" \r\n");
    const std::size_t digits = std::min(response.find_first_not_of(' ', space), response.size());
    int status = 0;
    std::from_chars(response.data() + digits, response.data() + response.size(), status);
    return status;
}

bool is_external(const WireMessage& message) {
    return std::any_of(message.headers.begin(), message.headers.end(), [](const Header& header) {
        return header.is("SecurityLevel") && !equal_ignoring_case(trim(header.value), "local");
    });
}

bool Request::has_status(std::string_view state) const {
    return lists(status, state);
}

bool Request::is_sent_as(std::string_view type) const {
    return lists(sender_type, type);
}

std::optional<Request> read_request(const WireMessage& message) {
    Request request;
    const std::string_view line = trim(message.first_line);
    if (line.starts_with("GET Version SHIORI/")) {
        request.method = Request::Method::version_probe;
        return request;
    }
    if (line.starts_with("NOTIFY SHIORI/3.")) {
        request.method = Request::Method::notify;
    } else if (!line.starts_with("GET SHIORI/3.")) {
        return std::nullopt;
    }
    request.id = trim(message.find("ID").value_or(""));
    if (request.id.empty()) return std::nullopt;
    request.references = message.numbered("Reference");
    request.sender = message.find("Sender").value_or("");
    request.sender_type = message.find("SenderType").value_or("");
    request.status = message.find("Status").value_or("");
    if (const std::optional<std::string_view> age = message.find("Age"))
        request.age = std::clamp(parse_integer(*age).value_or(0), 0, 1000);
    request.external = is_external(message);
    return request;
}

std::string write_response(const Response& response, Charset request_charset, bool keeps_charset) {
    std::string levels;
    std::string descriptions;
    for (const Response::Error& error : response.errors) {
        levels.append(levels.empty() ? "" : "\x01") += error.level;
        descriptions.append(descriptions.empty() ? "" : "\x01") += without_controls(error.description);
    }
    const bool ascii = request_charset == Charset::utf8 ||
                       (is_ascii(response.value) && is_ascii(response.addressee) && is_ascii(descriptions) &&
                        std::all_of(response.headers.begin(), response.headers.end(),
                                    [](const auto& header) { return is_ascii(header.second); }));
    MessageWriter writer(std::string("SHIORI/3.0 ").append(status_text(response.status)),
                         ascii && !keeps_charset ? Charset::utf8 : request_charset);
    writer.add("Sender", "Kibun");
    if (!response.value.empty()) writer.add("Value", response.value);
    if (!response.addressee.empty()) {
        writer.add("Reference0", without_controls(response.addressee));
        writer.add("Age", std::to_string(response.age));
    }
    for (const auto& [name, value] : response.headers) writer.add(name, value);
    if (!levels.empty()) {
        writer.add("ErrorLevel", levels);
        writer.add("ErrorDescription", descriptions);
    }
    return writer.finish();
}

}  // namespace kibun
