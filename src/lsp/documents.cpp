// Keeping up with the editor's texts, and sending what is wrong with them.
#include <algorithm>

#include "lsp/session.h"

namespace kibun::lsp {
namespace {

void note_edit(const File& file, const Json& parameters) {
    const Json& document = field(parameters, "textDocument");
    const Json& version = field(document, "version");
    file.project.opened[file.name] = {text_field(document, "uri"),
                                      version.is_number_integer() ? version.get<std::int64_t>() : 0};
    file.project.edited.insert(file.name);
    file.project.unchecked = true;
}

Json diagnostic_of(const editing::Document& document, const editing::Finding& finding) {
    const int severity = finding.severity == Severity::error ? 1 : finding.severity == Severity::warning ? 2 : 3;
    Json diagnostic = object({{"range", range_of(document, finding.span)},
                              {"severity", severity},
                              {"source", "kibun"},
                              {"message", finding.message}});
    if (!finding.code.empty()) diagnostic["code"] = std::string(finding.code);
    return diagnostic;
}

void publish(Session& session, Project& project, bool abandoned) {
    project.findings.clear();
    if (!abandoned) project.findings = editing::findings_of(project.draft);
    std::map<std::string, Json> lists;
    for (const auto& [name, findings] : project.findings) {
        if (findings.empty() && !project.edited.contains(name)) continue;
        Json& list = lists.try_emplace(project.uri_of(name), Json::array()).first->second;
        for (const editing::Finding& finding : findings)
            list.push_back(diagnostic_of(project.draft.document(name), finding));
    }
    // These go first, since opening a file may only have changed how its URI is spelt.
    for (const auto& [uri, text] : project.published) {
        if (!lists.contains(uri) && text != "[]")
            session.notify("textDocument/publishDiagnostics", object({{"uri", uri}, {"diagnostics", Json::array()}}));
    }
    std::map<std::string, std::string> old = std::exchange(project.published, {});
    for (const auto& [uri, list] : lists) {
        const auto opened = std::find_if(project.opened.begin(), project.opened.end(),
                                         [&uri = uri](const auto& each) { return each.second.uri == uri; });
        const bool is_open = opened != project.opened.end();
        project.published[uri] = list.dump(-1, ' ', false, Json::error_handler_t::replace);
        if (project.published[uri] == old[uri] && !(is_open && project.edited.contains(opened->first))) continue;
        Json parameters = object({{"uri", uri}, {"diagnostics", list}});
        if (is_open) parameters["version"] = opened->second.version;
        session.notify("textDocument/publishDiagnostics", std::move(parameters));
    }
    project.edited.clear();
}

}  // namespace

Json did_open(Session& session, const Json& parameters) {
    const std::string& text = text_field(field(parameters, "textDocument"), "text");
    if (const std::optional<File> file = session.file(parameters)) {
        file->project.look_at_disk(true);
        file->project.draft.open({file->name, text});
        note_edit(*file, parameters);
    }
    return {};
}

Json did_change(Session& session, const Json& parameters) {
    const std::optional<File> file = session.file(parameters);
    if (!file) return {};
    editing::Draft& draft = file->project.draft;
    file->project.look_at_disk(false);
    if (!draft.is_open(file->name)) draft.open(file->document());
    note_edit(*file, parameters);
    for (const Json& change : field(parameters, "contentChanges")) {
        const Json& range = field(change, "range");
        if (range.is_null()) {
            draft.open({file->name, text_field(change, "text")});
        } else {
            draft.edit(file->name, point_of(file->document(), field(range, "start")),
                       point_of(file->document(), field(range, "end")), text_field(change, "text"));
        }
    }
    return {};
}

Json did_close(Session& session, const Json& parameters) {
    if (const std::optional<File> file = session.file(parameters)) {
        file->project.draft.close(file->name);
        file->project.opened.erase(file->name);
        file->project.look_at_disk(true);
        file->project.unchecked = true;
    }
    return {};
}

Json did_change_disk(Session& session, const Json& /*parameters*/) {
    for (auto& [key, project] : session.workspace.projects) project.look_at_disk(true);
    if (session.refreshes_tokens)
        session.send(object({{"id", ++session.requests_sent}, {"method", "workspace/semanticTokens/refresh"}}));
    return {};
}

Json did_change_folders(Session& session, const Json& parameters) {
    for (const Json& folder : field(field(parameters, "event"), "removed"))
        session.workspace.add_folder(text_field(folder, "uri"), false);
    for (const Json& folder : field(field(parameters, "event"), "added"))
        session.workspace.add_folder(text_field(folder, "uri"));
    return {};
}

Json code_actions(Session& session, const Json& parameters) {
    Json actions = Json::array();
    const std::optional<File> file = session.file(parameters);
    if (!file) return actions;
    Project& project = file->project;
    if (project.unchecked) project.findings = editing::findings_of(project.draft);
    const Id first = number_field(field(field(parameters, "range"), "start"), "line");
    const Id last = number_field(field(field(parameters, "range"), "end"), "line");
    for (const editing::Finding& finding : project.findings[file->name]) {
        if (finding.replacement.empty() || finding.span.line < first || finding.span.line > last) continue;
        const editing::Document& document = file->document();
        Json action =
            object({{"kind", "quickfix"},
                    {"isPreferred", true},
                    {"title", project.draft.word({"「{0}」を「{1}」に直す", "Change \"{0}\" to \"{1}\""},
                                                 {std::string(document.text_of(finding.span)), finding.replacement})}});
        action["diagnostics"].push_back(diagnostic_of(document, finding));
        action["edit"]["changes"][project.uri_of(file->name)].push_back(
            object({{"range", range_of(document, finding.span)}, {"newText", finding.replacement}}));
        actions.push_back(std::move(action));
    }
    return actions;
}

void publish_diagnostics(Session& session) {
    std::map<std::string, Project>& projects = session.workspace.projects;
    for (auto each = projects.begin(); each != projects.end();) {
        Project& project = each->second;
        const bool abandoned = project.opened.empty() && !project.in_workspace;
        if (std::exchange(project.unchecked, false)) publish(session, project, abandoned);
        each = abandoned ? projects.erase(each) : std::next(each);
    }
}

}  // namespace kibun::lsp
