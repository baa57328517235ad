#include "lsp/session.h"

#include "text/characters.h"

namespace kibun::lsp {

void Session::send(Json message) {
    message["jsonrpc"] = "2.0";
    outbox.push_back(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Session::notify(const char* method, Json parameters) {
    Json message = object({{"method", method}});
    message["params"] = std::move(parameters);
    send(std::move(message));
}

std::optional<File> Session::file(const Json& parameters) {
    return workspace.find(text_field(field(parameters, "textDocument"), "uri"));
}

const Json& field(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

const std::string& text_field(const Json& object, const char* key) {
    const Json& value = field(object, key);
    if (!value.is_string()) throw RpcError(RpcError::invalid_parameters, key + std::string(" must be a string"));
    return value.get_ref<const std::string&>();
}

Id number_field(const Json& object, const char* key) {
    constexpr double largest = 0x7FFFFFFF;
    const Json& value = field(object, key);
    if (!value.is_number() || value.get<double>() < 0)
        throw RpcError(RpcError::invalid_parameters, key + std::string(" must be a number from 0"));
    return static_cast<Id>(std::min(value.get<double>(), largest));
}

Json object(std::initializer_list<std::pair<const char*, Json>> fields) {
    Json made = Json::object();
    for (const auto& [key, value] : fields) made[key] = value;
    return made;
}

Id utf16_length(std::string_view text) {
    Id length = 0;
    for (const char byte : text) length += (starts_char(byte) ? 1U : 0U) + ((byte & 0xF8) == 0xF0 ? 1U : 0U);
    return length;
}

editing::Point point_of(const editing::Document& document, const Json& position) {
    const Id number = number_field(position, "line");
    const Id character = number_field(position, "character");
    const std::string_view line = document.line(number);
    std::size_t byte = 0;
    Id units = 0;
    for (std::size_t next = 0; next < line.size() && (units += next_char(line, next) > 0xFFFF ? 2 : 1) <= character;)
        byte = next;
    return {number, to_id(byte)};
}

Json range_of(const editing::Document& document, editing::Span span) {
    const std::string_view line = document.line(span.line);
    const auto position = [&](Id byte) {
        return object({{"line", span.line}, {"character", utf16_length(line.substr(0, byte))}});
    };
    return object({{"start", position(span.begin)}, {"end", position(span.end)}});
}

Json location_of(Project& project, const std::string& name, editing::Span span) {
    return object({{"uri", project.uri_of(name)}, {"range", range_of(project.draft.document(name), span)}});
}

}  // namespace kibun::lsp
