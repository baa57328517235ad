// What the editor asks.
#include <array>

#include "platform/desktop.h"
#include "shell/look_json.h"
#include "studio/desk.h"
#include "text/strings.h"

namespace kibun::studio {
namespace {

Json list_texts(Desk& desk, const Json& /*call*/) {
    const Workspace::Listing listing = desk.workspace.list();
    Json stamps = Json::object();
    // JavaScript has no whole numbers that large.
    for (const auto& [path, stamp] : listing.texts) stamps[path] = to_hex(stamp, 16);
    return {{"stamps", stamps}, {"look", to_hex(listing.look, 16)}};
}

Json read_text(Desk& desk, const Json& call) {
    const Workspace::Opened opened = desk.workspace.open(call.at("path"));
    const Document& document = opened.document;
    return {{"text", document.text},
            {"revision", opened.revision},
            {"charset", std::string(name_of(document.charset)) + (document.marked ? " (BOM)" : "")},
            {"ending", document.ending == "\r\n" ? "CRLF"
                       : document.ending == "\n" ? "LF"
                                                 : "CR"}};
}

Json save_text(Desk& desk, const Json& call) {
    const Workspace::Saved saved =
        desk.workspace.save(call.at("path"), call.at("text"), call.at("revision"), call.value("utf8", false));
    Json result{{"file", read_text(desk, call)}, {"conflict", saved.conflict}};
    if (saved.unwritable)
        result["unwritable"] = {{"line", saved.unwritable->line}, {"character", saved.unwritable->character}};
    return result;
}

Json take_drafts(Desk& desk, const Json& call) {
    desk.workspace.set_drafts(call.at("drafts"));
    return nullptr;
}

/// All that the editor shows beside a file's text.
Json review_text(Desk& desk, const Json& call) {
    const std::string path = call.at("path");
    Json result{{"problems", desk.adviser.problems(path)}, {"legend", desk.adviser.legend()}};
    result["tokens"] = path.empty() ? Json() : desk.adviser.ask("semanticTokens/full", path, Json::object());
    result["variants"] = desk.session().variant_lines(path);
    return result;
}

Json ask_adviser(Desk& desk, const Json& call) {
    return desk.adviser.ask(call.at("question"), call.at("path"), call.at("parameters"));
}

Json describe_look(Desk& desk, const Json& /*call*/) {
    return Json::parse(look_json(desk.workspace.root()));
}

Json show_folder(Desk& desk, const Json& /*call*/) {
    if (open_on_desktop(desk.workspace.root())) return nullptr;
    throw Failure({"フォルダを開けません。場所は {0} です。", "The folder cannot be shown. It is {0}."},
                  {desk.workspace.root()});
}

}  // namespace

std::span<const Verb> file_verbs() {
    static constexpr std::array verbs{Verb{"files", list_texts},   Verb{"read", read_text},
                                      Verb{"save", save_text},     Verb{"drafts", take_drafts},
                                      Verb{"review", review_text}, Verb{"advice", ask_adviser},
                                      Verb{"look", describe_look}, Verb{"reveal", show_folder}};
    return verbs;
}

}  // namespace kibun::studio
