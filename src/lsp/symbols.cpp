// The requests about a whole file or workspace: outlines, folding and colours.
#include <algorithm>
#include <array>

#include "analysis/editing/contents.h"
#include "analysis/editing/references.h"
#include "lsp/session.h"

namespace kibun::lsp {
namespace {

using editing::Role;

/// How a role looks, in the protocol's terms.
struct Look {
    std::string_view token;
    int symbol;      ///< SymbolKind.
    int completion;  ///< CompletionItemKind.
};

Look look_of(Role role) {
    switch (role) {
        case Role::comment: return {"comment", 15, 1};
        case Role::keyword:
        case Role::sign:
        case Role::attribute:
        case Role::column:
        case Role::eliza_line:
        case Role::test_step: return {role == Role::sign ? "operator" : "keyword", 20, 14};
        case Role::number:
        case Role::surface: return {"number", 16, 12};
        case Role::text: return {"string", 15, 1};
        case Role::regex: return {"regexp", 15, 1};
        case Role::tag: return {"macro", 15, 1};
        case Role::heading:
        case Role::block:
        case Role::eliza_key: return {"method", 6, 2};
        case Role::function:
        case Role::builtin_function: return {"function", 12, 3};
        case Role::variable:
        case Role::builtin_value: return {"variable", 13, 6};
        case Role::parameter: return {"property", 7, 10};
        case Role::local:
        case Role::argument:
        case Role::alias: return {"parameter", 13, 6};
        case Role::genre:
        case Role::pos:
        case Role::synonym: return {"type", 10, 13};
        case Role::speaker: return {"namespace", 3, 9};
        case Role::title:
        case Role::id:
        case Role::stimulus:
        case Role::face:
        case Role::detail: return {"enumMember", 22, 20};
        case Role::unknown: break;
    }
    return {{}, 15, 1};
}

constexpr std::array<std::string_view, 15> token_types{"comment",  "keyword",   "operator", "number",    "string",
                                                       "regexp",   "macro",     "method",   "function",  "variable",
                                                       "property", "parameter", "type",     "namespace", "enumMember"};

Json symbols_of(const editing::Document& document, const std::vector<editing::Chapter>& chapters) {
    Json symbols = Json::array();
    for (const editing::Chapter& chapter : chapters) {
        Json symbol =
            object({{"name", chapter.name}, {"detail", chapter.summary}, {"kind", look_of(chapter.role).symbol}});
        symbol["selectionRange"] = range_of(document, chapter.title);
        symbol["range"] = range_of(document, {chapter.last_line, 0, to_id(document.line(chapter.last_line).size())});
        symbol["range"]["start"]["line"] = chapter.title.line;
        if (!chapter.parts.empty()) symbol["children"] = symbols_of(document, chapter.parts);
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

}  // namespace

int completion_kind(Role role) {
    return look_of(role).completion;
}

Json token_legend() {
    Json legend = Json::parse(std::string(R"({"tokenModifiers": ["declaration", "defaultLibrary"]})"));
    for (const std::string_view type : token_types) legend["tokenTypes"].push_back(std::string(type));
    return legend;
}

Json document_symbols(Session& session, const Json& parameters) {
    const std::optional<File> file = session.file(parameters);
    return file ? symbols_of(file->document(), editing::contents_of(file->project.draft.ghost(), file->document()))
                : Json();
}

Json folding_ranges(Session& session, const Json& parameters) {
    const std::optional<File> file = session.file(parameters);
    Json ranges = Json::array();
    if (!file) return ranges;
    for (const editing::Chapter& chapter : editing::contents_of(file->project.draft.ghost(), file->document())) {
        if (chapter.last_line > chapter.title.line)
            ranges.push_back(object({{"startLine", chapter.title.line}, {"endLine", chapter.last_line}}));
    }
    return ranges;
}

Json workspace_symbols(Session& session, const Json& parameters) {
    constexpr std::size_t most_symbols = 1000;
    const std::string& query = text_field(parameters, "query");
    Json symbols = Json::array();
    for (auto& [key, project] : session.workspace.projects) {
        for (const editing::Use& use : editing::search_declarations(project.draft, query)) {
            if (symbols.size() == most_symbols) break;
            symbols.push_back(
                object({{"name", std::string(editing::declared_name(project.draft.document(use.file), use.mark))},
                        {"kind", look_of(use.mark.symbol.role).symbol},
                        {"location", location_of(project, use.file, use.mark.span)}}));
        }
    }
    return symbols;
}

Json semantic_tokens(Session& session, const Json& parameters) {
    const std::optional<File> file = session.file(parameters);
    if (!file) return {};
    const editing::Document& document = file->document();
    const Json& range = field(parameters, "range");
    const Id first = range.is_null() ? 0 : number_field(field(range, "start"), "line");
    const Id end = range.is_null() ? no_id : number_field(field(range, "end"), "line") + 1;
    Json tokens = object({{"data", Json::array()}});
    auto& data = tokens["data"].get_ref<Json::array_t&>();
    editing::Span last;
    for (const editing::Mark& mark : editing::marks_in(file->project.draft.ghost(), document, first, end)) {
        const Role role = mark.symbol.role;
        const auto* const type = std::find(token_types.begin(), token_types.end(), look_of(role).token);
        if (type == token_types.end()) continue;
        const editing::Span span = mark.span;
        // Each token counts from the start of the one before it.
        const Id from = span.line == last.line ? last.begin : 0;
        const Id modifiers =
            (mark.declares ? 1U : 0U) | (role == Role::builtin_value || role == Role::builtin_function ? 2U : 0U);
        for (const Id number :
             {span.line - last.line, utf16_length(document.text_of({span.line, from, span.begin})),
              utf16_length(document.text_of(span)), static_cast<Id>(type - token_types.begin()), modifiers})
            data.emplace_back(number);
        last = span;
    }
    return tokens;
}

}  // namespace kibun::lsp
