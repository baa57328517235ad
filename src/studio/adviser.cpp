#include "studio/adviser.h"

#include "tooling/wording.h"

namespace kibun::studio {

Json Adviser::call(const std::string& method, Json parameters, bool answered) {
    Json message{{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(parameters)}};
    if (answered) message["id"] = 1;
    Json result;
    for (const std::string& text : server_.receive(to_wire(message))) {
        Json reply = Json::parse(text);
        if (reply.value("method", "") == "textDocument/publishDiagnostics") {
            problems_[reply["params"]["uri"].get<std::string>()] = reply["params"]["diagnostics"];
        } else if (reply.contains("error")) {
            throw Failure::saying(reply["error"].value("message", ""));
        } else if (reply.contains("result")) {
            result = std::move(reply["result"]);
        }
    }
    return result;
}

Json Adviser::identify(const std::string& path) const {
    return {{"uri", lsp::uri_of_path(workspace_.root() + '/' += path)}};
}

void Adviser::keep_up(const std::string& path) {
    Workspace::Drafts wanted = workspace_.drafts();
    if (!path.empty()) wanted[path] = workspace_.text(path);
    const std::uint64_t stamp = ghost_files_stamp(workspace_.master());
    if (std::exchange(language_, language()) != language()) {
        opened_.clear();
        problems_ = Json::object();
        const Json start{{"locale", tr({"ja", "en"})},
                         {"rootUri", lsp::uri_of_path(workspace_.root())},
                         {"capabilities", Json::object()}};
        legend_ = call("initialize", start, true)["capabilities"]["semanticTokensProvider"]["legend"];
        call("initialized", Json::object());
    } else if (stamp != stamp_) {
        call("workspace/didChangeWatchedFiles", {{"changes", Json::array({identify(workspace_.prefix() + "dict")})}});
    }
    stamp_ = stamp;

    for (const auto& [each, text] : wanted) {
        const auto known = opened_.find(each);
        if (known != opened_.end() && known->second == text) continue;
        Json document = identify(each);
        document["version"] = ++version_;
        if (known != opened_.end()) {
            call("textDocument/didChange",
                 {{"textDocument", document}, {"contentChanges", Json::array({{{"text", text}}})}});
            continue;
        }
        document.update({{"languageId", "kibun"}, {"text", text}});
        call("textDocument/didOpen", {{"textDocument", document}});
    }
    for (const auto& [each, text] : opened_) {
        if (!wanted.contains(each)) call("textDocument/didClose", {{"textDocument", identify(each)}});
    }
    opened_ = std::move(wanted);
}

Json Adviser::ask(const std::string& question, const std::string& path, Json parameters) {
    keep_up(path);
    if (question == "resolve") {
        parameters["data"].update(identify(path));
        return call("completionItem/resolve", std::move(parameters), true);
    }
    parameters["textDocument"] = identify(path);
    return call("textDocument/" + question, std::move(parameters), true);
}

Json Adviser::problems(const std::string& path) {
    keep_up(path);
    return problems_;
}

}  // namespace kibun::studio
