#include "editing.h"

#include <array>
#include <cstdlib>
#include <filesystem>

#include "analysis/editing/completion.h"
#include "analysis/editing/contents.h"
#include "analysis/editing/findings.h"
#include "analysis/editing/hover.h"
#include "analysis/editing/rename.h"
#include "lsp/framing.h"
#include "lsp/server.h"
#include "platform/files.h"
#include "platform/system.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

using namespace editing;

constexpr const char* known_blocks =
    "# variables\n@var n = 0\n@fn half(x) = x / 2\n# ask\n@args what\n${what}${食べ物 as a}\n# talk\n@id one\n>> "
    "ask(n)\n";
constexpr const char* known_words = "word,genre\n餅,食べ物\n";

void insist(bool holds) {
    if (!holds) std::abort();
}

struct GhostOnDisk {
    GhostOnDisk() {
        insist(!write_file(folder + "/kibun.ini", "FACE.smile=5\n") &&
               !write_file(folder + "/dict/a.txt", known_blocks) && !write_file(folder + "/dict/b.csv", known_words));
    }
    ~GhostOnDisk() {
        std::error_code ignored;
        std::filesystem::remove_all(root, ignored);
    }

    std::string root = std::filesystem::temp_directory_path().string() + "/kibun-fuzz-" + to_hex(fresh_seed(), 16);
    std::string folder = root + "/ghost/master";
};

void check_span(const Document& document, Span span) {
    insist(span.line < document.line_count() && span.begin <= span.end && span.end <= document.line(span.line).size());
    insist(is_utf8(document.text_of(span)));
}

void check_document(Draft& draft, const std::string& name) {
    const Document& document = draft.document(name);
    for (const Chapter& chapter : contents_of(draft.ghost(), document)) check_span(document, chapter.title);
    const std::vector<Mark> marks = marks_in(draft.ghost(), document);
    Span last;
    for (const Mark& mark : marks) {
        check_span(document, mark.span);
        insist(mark.span.line > last.line || mark.span.begin >= last.end);
        last = mark.span;
    }
    constexpr std::size_t most_tried = 4;
    for (std::size_t index = 0; index < marks.size(); index += marks.size() / most_tried + 1) {
        const Span span = marks[index].span;
        insist(is_utf8(describe(draft, document, marks[index])));
        check_span(document, complete(draft, document, {span.line, span.end}).typed);
    }
    if (!marks.empty())
        plan_renaming(draft, name, {marks[marks.size() / 2].span.line, marks[marks.size() / 2].span.begin}, "renamed");
}

}  // namespace

void fuzz_lsp(const std::string& input) {
    static const GhostOnDisk ghost;
    // No message may name a folder outside that ghost.
    const std::string folded = fold(replace_invalid(input));
    for (const char* way_out : {"file:", "\\u00", "..", "%2e"}) {
        if (folded.find(way_out) != std::string::npos) return;
    }
    lsp::Server server;
    const auto send = [&](std::string message) {
        const std::string uri = lsp::uri_of_path(ghost.folder);
        for (std::size_t at = 0; (at = message.find("\"$/", at)) != std::string::npos;) message.replace(++at, 1, uri);
        for (const std::string& reply : server.receive(message))
            insist(is_utf8(reply) && !reply.starts_with(R"({"error":{"code":-32603)"));
    };
    send(R"({"id":0,"method":"initialize"})");
    lsp::MessageReader reader;
    for (const std::string& half : {input.substr(0, input.size() / 2), input.substr(input.size() / 2)}) {
        reader.add(half);
        while (std::optional<std::string> message = reader.next()) send(std::move(*message));
    }
    for (std::string_view rest = input; !rest.empty();) send(std::string(take_line(rest)));
}

void fuzz_editing(const std::string& input) {
    Draft draft({}, Language::ja);
    draft.open({"dict/a.txt", known_blocks});
    draft.open({"dict/b.csv", known_words});
    // Any input can be padded to suit any kind, and one kind at a time is five times as quick.
    constexpr std::array kinds{"dict/c.txt", "dict/c.csv", "dict/c.eliza", "tests/c.txt", "kibun.ini"};
    const std::string edited = kinds.at(input.size() % kinds.size());
    draft.open({edited, replace_invalid(input)});
    for (const auto& [name, findings] : findings_of(draft)) {
        for (const Finding& finding : findings) check_span(draft.document(name), finding.span);
    }
    check_document(draft, edited);
}

}  // namespace kibun::test
