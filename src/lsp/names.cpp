// The requests about the name at the cursor.
#include "analysis/editing/completion.h"
#include "analysis/editing/hover.h"
#include "analysis/editing/rename.h"
#include "lsp/session.h"
#include "lsp/uri.h"
#include "text/strings.h"

namespace kibun::lsp {
namespace {

using editing::Mark;
using editing::Use;

struct Cursor {
    File file;
    editing::Draft& draft;
    editing::Point point;

    [[nodiscard]] std::optional<Mark> mark() const { return editing::mark_at(draft.ghost(), file.document(), point); }
};

std::optional<Cursor> cursor_of(Session& session, const Json& parameters) {
    const std::optional<File> file = session.file(parameters);
    if (!file) return std::nullopt;
    return Cursor{*file, file->project.draft, point_of(file->document(), field(parameters, "position"))};
}

Json markdown_of(editing::Draft& draft, const editing::Symbol& symbol, std::string text) {
    constexpr std::size_t most_layers = 4;
    const std::vector<std::string> pictures = editing::pictures_of(draft, symbol);
    for (std::size_t index = 0; index < std::min(pictures.size(), most_layers); ++index)
        text += (index == 0 ? "\n\n![](" : " ![](") + uri_of_path(pictures[index]) + ')';
    return text.empty() ? Json() : object({{"kind", "markdown"}, {"value", text}});
}

Json locations_of(Project& project, const std::vector<Use>& uses) {
    Json locations = Json::array();
    for (const Use& use : uses) locations.push_back(location_of(project, use.file, use.mark.span));
    return locations;
}

}  // namespace

Json completion(Session& session, const Json& parameters) {
    constexpr std::size_t most_items = 400;
    constexpr int by_character = 2;
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    if (!cursor || !cursor->draft.is_open(cursor->file.name)) return {};
    const editing::Document& document = cursor->file.document();
    editing::Completion found = editing::complete(cursor->draft, document, cursor->point);
    if (found.is_guess && field(field(parameters, "context"), "triggerKind") == by_character) found.candidates.clear();

    // An editor's own filter knows neither kana nor width. So each item claims to be what was typed, and the list to be
    // incomplete, which makes the editor ask again at the next key. Only an empty one would keep it asking for ever.
    Json list = object({{"isIncomplete", !found.candidates.empty()}, {"items", Json::array()}});
    const Json range = range_of(document, found.typed);
    const std::string typed(document.text_of(found.typed));
    const std::string uri = cursor->file.project.uri_of(cursor->file.name);
    for (std::size_t index = 0; index < std::min(found.candidates.size(), most_items); ++index) {
        const editing::Candidate& each = found.candidates[index];
        list["items"].push_back(object({{"label", each.name},
                                        {"kind", completion_kind(each.symbol.role)},
                                        {"sortText", to_hex(index, 3)},
                                        {"filterText", typed + each.name},
                                        {"textEdit", object({{"range", range}, {"newText", each.name + each.ending}})},
                                        {"data", object({{"uri", uri},
                                                         {"role", static_cast<int>(each.symbol.role)},
                                                         {"key", each.symbol.key},
                                                         {"owner", each.symbol.owner}})}}));
    }
    return list;
}

Json resolve_completion(Session& session, const Json& parameters) {
    // Only the fields that were sent are copied, and flat, since a copy of what is deeply nested would recurse.
    const Json& data = field(parameters, "data");
    Json item = object({{"label", text_field(parameters, "label")}});
    for (const char* key : {"kind", "sortText", "filterText"}) {
        if (const Json& value = field(parameters, key); value.is_string() || value.is_number()) item[key] = value;
    }
    const std::optional<File> file = session.workspace.find(text_field(data, "uri"));
    if (!file) return item;
    if (const Json& edit = field(parameters, "textEdit"); !edit.is_null()) {
        item["textEdit"]["newText"] = text_field(edit, "newText");
        for (const char* end : {"start", "end"}) {
            for (const char* key : {"line", "character"})
                item["textEdit"]["range"][end][key] = number_field(field(field(edit, "range"), end), key);
        }
    }
    const editing::Symbol symbol{static_cast<editing::Role>(number_field(data, "role")), text_field(data, "key"),
                                 number_field(data, "owner")};
    Json documentation = markdown_of(file->project.draft, symbol, editing::describe(file->project.draft, symbol));
    if (!documentation.is_null()) item["documentation"] = std::move(documentation);
    return item;
}

Json hover(Session& session, const Json& parameters) {
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    const std::optional<Mark> mark = cursor ? cursor->mark() : std::nullopt;
    if (!mark) return {};
    const editing::Document& document = cursor->file.document();
    const Json contents = markdown_of(cursor->draft, mark->symbol, editing::describe(cursor->draft, document, *mark));
    return contents.is_null() ? contents : object({{"contents", contents}, {"range", range_of(document, mark->span)}});
}

Json definition(Session& session, const Json& parameters) {
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    const std::optional<Mark> mark = cursor ? cursor->mark() : std::nullopt;
    if (!mark) return {};
    return locations_of(cursor->file.project, editing::declarations_of(cursor->draft, cursor->file.name, *mark));
}

Json references(Session& session, const Json& parameters) {
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    const std::optional<Mark> mark = cursor ? cursor->mark() : std::nullopt;
    if (!mark) return {};
    std::vector<Use> uses = editing::uses_of(cursor->draft, cursor->file.name, *mark);
    if (field(field(parameters, "context"), "includeDeclaration") != true)
        std::erase_if(uses, [](const Use& use) { return use.mark.declares; });
    return locations_of(cursor->file.project, uses);
}

Json highlights(Session& session, const Json& parameters) {
    // This is asked at every move of the cursor, and only what is on the screen matters.
    constexpr Id reach = 300;
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    const std::optional<Mark> mark = cursor ? cursor->mark() : std::nullopt;
    if (!mark || mark->symbol.role < editing::Role::block) return {};
    const editing::Document& document = cursor->file.document();
    const Id line = mark->span.line;
    Json found = Json::array();
    for (const Mark& each :
         editing::marks_in(cursor->draft.ghost(), document, line - std::min(line, reach), line + reach)) {
        if (each.symbol == mark->symbol && (each.symbol.role != editing::Role::alias || each.variant == mark->variant))
            found.push_back(object({{"range", range_of(document, each.span)}, {"kind", each.declares ? 3 : 2}}));
    }
    return found;
}

Json prepare_rename(Session& session, const Json& parameters) {
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    if (!cursor) return {};
    const editing::Renaming renaming = editing::prepare_renaming(cursor->draft, cursor->file.name, cursor->point);
    if (!renaming.refusal.empty()) throw RpcError(RpcError::request_failed, renaming.refusal);
    return range_of(cursor->file.document(), cursor->mark().value_or(Mark{}).span);
}

Json rename(Session& session, const Json& parameters) {
    constexpr int warning = 2;
    const std::string name(trim(text_field(parameters, "newName")));
    const std::optional<Cursor> cursor = cursor_of(session, parameters);
    if (!cursor) return {};
    // The edits are for the files as they are now, and an editor applies them blindly.
    cursor->file.project.look_at_disk(true);
    const editing::Renaming renaming = editing::plan_renaming(cursor->draft, cursor->file.name, cursor->point, name);
    if (!renaming.refusal.empty()) throw RpcError(RpcError::request_failed, renaming.refusal);
    Json edit = Json::object();
    for (const Use& use : renaming.uses) {
        edit["changes"][cursor->file.project.uri_of(use.file)].push_back(
            object({{"range", range_of(cursor->draft.document(use.file), use.mark.span)}, {"newText", name}}));
    }
    for (const std::string& caution : renaming.cautions)
        session.notify("window/showMessage", object({{"type", warning}, {"message", caution}}));
    return edit;
}

}  // namespace kibun::lsp
