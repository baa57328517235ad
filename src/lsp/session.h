// What the handlers of the protocol's methods share.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "analysis/editing/marks.h"
#include "lsp/workspace.h"

namespace kibun::lsp {

using Json = nlohmann::json;

struct Session {
    enum class Phase { waiting, running, shut_down };

    std::optional<Language> chosen_language;
    Phase phase = Phase::waiting;
    std::optional<int> exit_code{};
    Workspace workspace{};
    /// The client can be told to ask for the colours again, which an edit in another file may have changed.
    bool refreshes_tokens = false;
    int requests_sent = 0;
    std::vector<std::string> outbox{};

    void send(Json message);
    void notify(const char* method, Json parameters);
    /// The one that the parameters name.
    std::optional<File> file(const Json& parameters);
};

/// Thrown by a handler to answer with an error.
class RpcError : public std::runtime_error {
public:
    enum Code {
        parse_error = -32700,
        invalid_request = -32600,
        method_not_found = -32601,
        invalid_parameters = -32602,
        internal_error = -32603,
        not_initialized = -32002,
        request_failed = -32803,
    };

    RpcError(Code error_code, const std::string& message) : std::runtime_error(message), code(error_code) {}

    Code code;
};

/// Null if it is absent, or if `object` is no object.
const Json& field(const Json& object, const char* key);
/// These throw `invalid_parameters` unless it is there.
const std::string& text_field(const Json& object, const char* key);
Id number_field(const Json& object, const char* key);
/// Lists of lists are how Json would spell an object, at far more cost to the compiler.
Json object(std::initializer_list<std::pair<const char*, Json>> fields);

// The protocol counts UTF-16 code units, and the analysis bytes.
Id utf16_length(std::string_view text);
/// A position past the end of its line is at that end, and one inside a character before it.
editing::Point point_of(const editing::Document& document, const Json& position);
Json range_of(const editing::Document& document, editing::Span span);
Json location_of(Project& project, const std::string& name, editing::Span span);

/// Every handler. That of a notification gives null.
using Handler = Json(Session& session, const Json& parameters);

// documents.cpp
Handler did_open, did_change, did_close, did_change_disk, did_change_folders, code_actions;
/// Sends the diagnostics that have changed, and forgets the ghosts that are no longer open.
void publish_diagnostics(Session& session);

// names.cpp
Handler completion, resolve_completion, hover, definition, references, highlights, prepare_rename, rename;

// symbols.cpp
Handler document_symbols, workspace_symbols, folding_ranges, semantic_tokens;
Json token_legend();
/// The protocol's CompletionItemKind.
int completion_kind(editing::Role role);

}  // namespace kibun::lsp
