// JSON-RPC, the life of a session, and the table of methods.
#include "lsp/server.h"

#include <algorithm>
#include <array>

#include "lsp/session.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun::lsp {
namespace {

constexpr std::string_view capabilities = R"json({
  "positionEncoding": "utf-16",
  "textDocumentSync": {"openClose": true, "change": 2, "save": true},
  "completionProvider": {
    "resolveProvider": true,
    "triggerCharacters": ["{", "｛", "@", "＠", "#", "＃", "(", "（", ".", "．", "。", ">", "＞", "→", "[", "\"", "「", "=", " ", "　"]
  },
  "hoverProvider": true,
  "definitionProvider": true,
  "referencesProvider": true,
  "documentHighlightProvider": true,
  "renameProvider": {"prepareProvider": true},
  "codeActionProvider": {"codeActionKinds": ["quickfix"]},
  "documentSymbolProvider": true,
  "workspaceSymbolProvider": true,
  "foldingRangeProvider": true,
  "semanticTokensProvider": {"full": true, "range": true},
  "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
})json";

Json initialize(Session& session, const Json& parameters) {
    const Json& locale = field(parameters, "locale");
    const Language editors = !locale.is_string()                                  ? language()
                             : text_field(parameters, "locale").starts_with("ja") ? Language::ja
                                                                                  : Language::en;
    session = {session.chosen_language, Session::Phase::running};
    session.workspace.language = session.chosen_language.value_or(editors);
    const Json& tokens = field(field(field(parameters, "capabilities"), "workspace"), "semanticTokens");
    session.refreshes_tokens = field(tokens, "refreshSupport") == true;
    for (const Json& folder : field(parameters, "workspaceFolders"))
        session.workspace.add_folder(text_field(folder, "uri"));
    if (field(parameters, "rootUri").is_string()) session.workspace.add_folder(text_field(parameters, "rootUri"));

    Json offered = Json::parse(capabilities);
    offered["semanticTokensProvider"]["legend"] = token_legend();
    return object({{"capabilities", offered}, {"serverInfo", object({{"name", "kibun"}, {"version", KIBUN_VERSION}})}});
}

Json shut_down(Session& session, const Json& /*parameters*/) {
    session.phase = Session::Phase::shut_down;
    return {};
}

constexpr std::array<std::pair<std::string_view, Handler*>, 22> handlers{{
    {"initialize", initialize},
    {"shutdown", shut_down},
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didClose", did_close},
    {"textDocument/didSave", did_change_disk},
    {"workspace/didChangeWatchedFiles", did_change_disk},
    {"workspace/didChangeWorkspaceFolders", did_change_folders},
    {"textDocument/codeAction", code_actions},
    {"textDocument/completion", completion},
    {"completionItem/resolve", resolve_completion},
    {"textDocument/hover", hover},
    {"textDocument/definition", definition},
    {"textDocument/references", references},
    {"textDocument/documentHighlight", highlights},
    {"textDocument/prepareRename", prepare_rename},
    {"textDocument/rename", rename},
    {"textDocument/documentSymbol", document_symbols},
    {"workspace/symbol", workspace_symbols},
    {"textDocument/foldingRange", folding_ranges},
    {"textDocument/semanticTokens/full", semantic_tokens},
    {"textDocument/semanticTokens/range", semantic_tokens},
}};

Json call(Session& session, const std::string& method, const Json& parameters) {
    if (method == "exit") {
        session.exit_code = session.phase == Session::Phase::shut_down ? 0 : 1;
        return {};
    }
    if (method != "initialize" && session.phase == Session::Phase::waiting)
        throw RpcError(RpcError::not_initialized, "initialize comes first");
    if (method != "initialize" && session.phase == Session::Phase::shut_down)
        throw RpcError(RpcError::invalid_request, "only exit may follow shutdown");
    for (const auto& [name, handler] : handlers) {
        if (name == method) return handler(session, parameters);
    }
    throw RpcError(RpcError::method_not_found, "no such method");
}

void report_failure(Session& session, const Json* id, RpcError::Code code, const char* text) {
    constexpr int error_log = 1;
    if (id != nullptr) {
        session.send(object({{"id", *id}, {"error", object({{"code", static_cast<int>(code)}, {"message", text}})}}));
    } else if (code == RpcError::invalid_parameters || code == RpcError::internal_error) {
        session.notify("window/logMessage", object({{"type", error_log}, {"message", text}}));
    }
}

void handle(Session& session, const Json& message) {
    static const Json null_id;
    const Json& id = field(message, "id");
    const bool is_request = id.is_number() || id.is_string();
    if (message.is_discarded()) return report_failure(session, &null_id, RpcError::parse_error, "not JSON");
    if (!message.contains("method") && (message.contains("result") || message.contains("error"))) return;
    if (!field(message, "method").is_string() || (!is_request && !id.is_null()))
        return report_failure(session, is_request ? &id : &null_id, RpcError::invalid_request, "not a request");
    try {
        Json response = Json::object();
        response["result"] = call(session, text_field(message, "method"), field(message, "params"));
        if (!is_request) return;
        response["id"] = id;
        session.send(std::move(response));
    } catch (const RpcError& error) {
        report_failure(session, is_request ? &id : nullptr, error.code, error.what());
    } catch (const std::exception& error) {
        report_failure(session, is_request ? &id : nullptr, RpcError::internal_error, error.what());
    }
}

}  // namespace

Server::Server(std::optional<Language> language) : session_(std::make_unique<Session>(Session{language})) {}

Server::~Server() = default;

std::vector<std::string> Server::receive(std::string_view message, bool more_waiting) {
    try {
        const Json parsed = Json::parse(without_lone_surrogates(message), nullptr, false);
        handle(*session_, parsed);
        // Nothing may be sent until the client has the answer to `initialize`.
        if (!more_waiting && session_->phase == Session::Phase::running && field(parsed, "method") != "initialize")
            publish_diagnostics(*session_);
    } catch (const std::exception& error) {
        report_failure(*session_, nullptr, RpcError::internal_error, error.what());
    }
    return std::exchange(session_->outbox, {});
}

std::optional<int> Server::exit_code() const {
    return session_->exit_code;
}

}  // namespace kibun::lsp
