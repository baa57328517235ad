// SHIORI/3.0 requests and responses.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/message.h"

namespace kibun {

/// It points into the message that it was read from.
struct Request {
    enum class Method { get, notify, version_probe };

    Method method = Method::get;
    std::string_view id{};
    std::vector<std::string_view> references{};
    std::string_view sender{};
    std::string_view sender_type{};
    std::string_view status{};
    bool external = false;
    int age = 0;

    [[nodiscard]] std::string_view reference(std::size_t number) const {
        return number < references.size() ? references[number] : std::string_view();
    }
    /// Of a click.
    [[nodiscard]] bool is_by_left_button() const { return reference(5).empty() || reference(5) == "0"; }
    /// Whether the Status header lists this state, with or without details in brackets.
    [[nodiscard]] bool has_status(std::string_view state) const;
    /// Whether the SenderType header lists this, as `raise` or `embed`.
    [[nodiscard]] bool is_sent_as(std::string_view type) const;
};

/// Any SecurityLevel but `local` counts.
bool is_external(const WireMessage& message);

/// Nothing if it is not a SHIORI request that can be answered.
std::optional<Request> read_request(const WireMessage& message);

enum class Status { ok = 200, no_content = 204, not_enough = 311, advice = 312, bad_request = 400, failure = 500 };

/// `200 OK`.
std::string_view status_text(Status status);
/// 0 if its first line has none.
int status_number(std::string_view response);

struct Response {
    struct Error {
        std::string_view level;
        std::string description;
    };

    Status status = Status::no_content;
    std::string value;
    /// The ghost that the script speaks to, and the number of this exchange with it.
    std::string addressee;
    int age = 0;
    /// Those that the dictionary has set.
    std::vector<std::pair<std::string, std::string>> headers;
    std::vector<Error> errors;
};

/// Answers a Shift_JIS request in Shift_JIS, unless the response is pure ASCII and can safely ask for UTF-8.
/// `keeps_charset` never asks, for when the next requests are for a base too.
std::string write_response(const Response& response, Charset request_charset, bool keeps_charset = false);

}  // namespace kibun
