#include "ghost/base_turn.h"

#include "protocol/shiori.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// A dictionary that finds nothing to say often still adds its scope tags and its `\e`.
bool is_empty_script(std::string_view script) {
    while (script.size() >= 2 && script[0] == '\\' &&
           std::string_view("01hu").find(script[1]) != std::string_view::npos)
        script.remove_prefix(2);
    return script.empty() || script.starts_with("\\e");
}

}  // namespace

BaseTurn read_base_response(std::string_view response, Charset request_charset) {
    BaseTurn turn;
    const auto status = static_cast<Status>(status_number(response));
    turn.asks_on = status == Status::not_enough || status == Status::advice;
    if (status != Status::ok && !turn.asks_on) return turn;
    const std::optional<WireMessage> message = parse_message(response, request_charset);
    if (message) turn.value = message->find("Value").value_or("");
    turn.answered = !message || turn.asks_on || !is_empty_script(trim(turn.value));
    return turn;
}

}  // namespace kibun
