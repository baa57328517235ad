// `kibun check`: every problem in a ghost, in one run.
#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "analysis/lint_ghost.h"
#include "base/limits.h"
#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "platform/files.h"
#include "platform/native.h"
#include "store/store.h"
#include "text/characters.h"
#include "text/kana.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

/// A whole ghost, or a loose dictionary file or folder, read as if it were in a ghost's dict/.
struct Checked {
    std::vector<GhostFile> files;
    std::string folder;
    bool loose = false;

    [[nodiscard]] std::string shown_name(const std::string& file) const {
        return loose && file.starts_with("dict/") ? file.substr(std::string_view("dict/").size()) : file;
    }
};

Checked read_checked(const std::string& argument) {
    const std::filesystem::path path = native_path(argument);
    Checked checked{{}, utf8_path(path), true};
    std::vector<std::string> names;
    if (std::filesystem::is_regular_file(path)) {
        checked.folder = path.has_parent_path() ? utf8_path(path.parent_path()) : ".";
        names = {utf8_path(path.filename())};
    } else if (!is_ghost_folder(argument)) {
        names = list_files(checked.folder).paths;
    }
    for (const std::string& name : names) {
        if (kind_of_file("dict/" + name) == FileKind::other) continue;
        FileContent content = read_file(checked.folder + '/' += name, limits::file_bytes);
        checked.files.push_back({"dict/" + name, std::move(content.bytes), content.error});
    }
    if (!checked.files.empty()) return checked;
    const std::string master = master_folder(argument);
    return {read_ghost_files(master), master, false};
}

class SourceLines {
public:
    SourceLines(const std::vector<GhostFile>& files, Charset charset) : files_(files), charset_(charset) {}

    std::string line_of(const Diagnostic& diagnostic) {
        auto [lines, fresh] = texts_.try_emplace(diagnostic.file);
        for (const GhostFile& file : files_) {
            if (!fresh || file.name != diagnostic.file) continue;
            Reporter ignored;
            const Source source = decode_source(0, file.bytes, charset_, ignored).value_or(Source{});
            for (std::string_view rest = source.text; !rest.empty();) lines->second.emplace_back(take_line(rest));
        }
        return diagnostic.line > 0 && diagnostic.line <= lines->second.size() ? lines->second[diagnostic.line - 1] : "";
    }

private:
    const std::vector<GhostFile>& files_;
    Charset charset_;
    std::map<std::string, std::vector<std::string>> texts_;
};

void print_excerpt(const Diagnostic& diagnostic, const std::string& source) {
    constexpr Id reach = 60;
    const std::string line = without_controls(source);
    const Id first = diagnostic.column > reach ? diagnostic.column - reach : 1;
    std::string shown = first > 1 ? "..." : "";
    std::string indent(shown.size(), ' ');
    Id column = 1;
    for (std::size_t position = 0; position < line.size() && column < first + 3 * reach; ++column) {
        const char32_t c = next_char(line, position);
        if (column >= first) append_char(shown, c);
        const bool wide = c >= 0x2E80 && !is_half_width_kana(c);
        if (column >= first && column < diagnostic.column) indent.append(wide ? 2 : 1, ' ');
    }
    print_line("    " + shown);
    print_line("    " + indent + paint(Colour::green, "^"));
}

class CheckCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {{"GHOST",
                 &ghost_,
                 {"ゴーストのフォルダ。辞書のファイルやフォルダだけでもかまいません",
                  "The ghost's folder, or just a dictionary file or a folder of them"}},
                {"--format", &format_, {"出力の形式", "The form of the output"}, {"text", "json"}},
                {"--strict", &strict_, {"警告も失敗として扱います", "Fail on warnings too"}}};
    }

    int run() override {
        Checked checked = read_checked(ghost_);
        Store store(checked.folder, checked.loose ? Saving::none : Saving::read_only);
        store.load_state();
        for (GhostFile& overlay : store.overlay_files()) checked.files.push_back(std::move(overlay));
        const LoadedGhost loaded = compile_ghost(checked.files, true);
        std::vector<Diagnostic> diagnostics =
            lint_ghost(loaded, checked.loose ? std::nullopt : std::optional(checked.folder));
        diagnostics.insert(diagnostics.end(), store.notices.begin(), store.notices.end());

        SourceLines sources(checked.files, loaded.parameters.charset);
        nlohmann::json list = nlohmann::json::array();
        std::map<Severity, int> counts;
        for (Diagnostic& diagnostic : diagnostics) {
            ++counts[diagnostic.severity()];
            const std::string source = sources.line_of(diagnostic);
            diagnostic.file = checked.shown_name(diagnostic.file);
            if (format_ == "json") {
                list.push_back(to_json(diagnostic, source));
                continue;
            }
            print_line(headline(diagnostic, checked.folder));
            if (!source.empty()) print_excerpt(diagnostic, source);
            print_hint(diagnostic);
        }
        if (format_ == "json") {
            print_line(nlohmann::json{
                {"folder", checked.folder},
                {"errors", counts[Severity::error]},
                {"warnings", counts[Severity::warning]},
                {"diagnostics",
                 list}}.dump(2));
        } else {
            print_summary(loaded.dictionary, counts[Severity::error], counts[Severity::warning]);
        }
        return counts[Severity::error] > 0 || (strict_ && counts[Severity::warning] > 0) ? exit_problems : exit_success;
    }

private:
    static nlohmann::json to_json(const Diagnostic& diagnostic, const std::string& source) {
        return {{"file", diagnostic.file},
                {"line", diagnostic.line},
                {"column", diagnostic.column},
                {"severity", name_of(diagnostic.severity())},
                {"code", diagnostic.problem->code},
                {"message", diagnostic.message(language())},
                {"hint", diagnostic.hint(language())},
                {"suggestion", diagnostic.suggestion},
                {"source", shorten(source, 1000)}};
    }

    static void print_summary(const Dictionary& dictionary, int errors, int warnings) {
        const std::string verdict = errors + warnings == 0
                                        ? paint(Colour::green, tr({"問題はありません。", "No problems."}))
                                        : tr({"エラー {0} 件、警告 {1} 件。", "{0} error(s), {1} warning(s)."},
                                             {std::to_string(errors), std::to_string(warnings)});
        print_line(verdict + tr({"（トーク {0}、返事 {1}、単語 {2}、ELIZA のキー {3}、背景知識 {4}）",
                                 " ({0} talks, {1} replies, {2} words, {3} ELIZA keys, {4} lore entries)"},
                                {std::to_string(dictionary.block_variants[dictionary.talk].size()),
                                 std::to_string(dictionary.block_variants[dictionary.reply].size()),
                                 std::to_string(dictionary.words.size()), std::to_string(dictionary.eliza.keys.size()),
                                 std::to_string(dictionary.block_variants[dictionary.lore].size())}));
    }

    std::string ghost_;
    std::string format_ = "text";
    bool strict_ = false;
};

const Registration check_command("check", {"辞書の間違いを探します", "Find the mistakes in a ghost"},
                                 make_command<CheckCommand>);

}  // namespace
}  // namespace kibun::cli
