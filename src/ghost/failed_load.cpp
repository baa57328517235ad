#include "ghost/failed_load.h"

#include "base/limits.h"
#include "base/problems/files.h"
#include "protocol/shiori.h"
#include "text/strings.h"

namespace kibun {

std::string answer_after_failed_load(std::string_view request, std::string_view cause) {
    const std::optional<WireMessage> message =
        request.size() <= limits::request_bytes ? parse_message(request) : std::nullopt;
    const std::optional<Request> event = message ? read_request(*message) : std::nullopt;
    const bool audible = event && event->method == Request::Method::get && !event->external;
    const auto is = [&](std::string_view id) { return audible && event->id == id; };

    Response response;
    response.status = is("OnClose") ? Status::no_content : Status::failure;
    if (is("OnBoot") || is("OnFirstBoot") || is("OnGhostChanged") || is("OnGhostCalled") || is("OnMouseDoubleClick")) {
        response.status = Status::ok;
        response.value = R"(\1\s[10]\0\s[0])";
    }
    std::string plain_cause = without_controls(replace_invalid(cause));
    std::erase_if(plain_cause, [](char c) { return c == '\\' || c == '%'; });
    for (const Language language : {Language::ja, Language::en}) {
        const std::string reason = diagnose(problem::load_failed, {}, plain_cause).one_line(language);
        if (!event || !event->external) response.errors.push_back({name_of(Severity::error), reason});
        if (response.status == Status::ok) response.value += reason + (language == Language::ja ? R"(\n\n)" : R"(\e)");
    }
    return write_response(response, message ? message->charset : Charset::utf8);
}

}  // namespace kibun
