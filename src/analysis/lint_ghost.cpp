#include "analysis/lint_ghost.h"

#include <algorithm>

#include "analysis/lints.h"
#include "base/problems/files.h"
#include "platform/files.h"

namespace kibun {
namespace {

/// One with neither a descript.txt nor an event is a SAORI.
bool runs_as_ghost(const Dictionary& dictionary, const std::string& master) {
    for (Id block = 0; block < dictionary.blocks.size(); ++block) {
        if (dictionary.block_names.folded(block).starts_with("on")) return true;
    }
    return dictionary.talk != no_id || path_exists(master + '/' += descript_name);
}

/// A file that is not read, or a mistake in these two, causes others in the dictionaries.
bool causes_others(const Diagnostic& diagnostic) {
    return diagnostic.problem == &problem::not_utf8 || diagnostic.problem == &problem::utf16_file ||
           ((diagnostic.file == ini_name || diagnostic.file == descript_name) &&
            diagnostic.severity() == Severity::error);
}

/// Nothing if the ghost has no shell, or one whose files cannot be decoded.
std::optional<Shell> shell_to_check(const std::string& master, Reporter& reporter) {
    std::optional<Shell> shell = read_shell(master_of(master) + "/../..");
    if (!shell || shell->unreadable.empty()) return shell;
    reporter.report(problem::unreadable_shell, {reporter.add_file("../../" + shell->unreadable)});
    return std::nullopt;
}

}  // namespace

std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const std::optional<std::string>& master) {
    const Dictionary& dictionary = loaded.dictionary;
    Reporter reporter{dictionary.files, dictionary.diagnostics};
    const std::optional<Shell> shell = master ? shell_to_check(*master, reporter) : std::nullopt;
    const bool open_to_callers = !master || !loaded.parameters.base.empty() || !runs_as_ghost(dictionary, *master);
    const Linting linting{dictionary,           loaded.parameters, shell,
                          open_to_callers,      reporter,          loaded.writing->files.blocks,
                          loaded.writing->lines};
    for (const auto lint : {lint_blocks, lint_entries, lint_frames, lint_ranges, lint_surfaces, lint_genres})
        lint(linting);
    if (master) lint_files(linting, *master);
    lint_habits(linting);
    lint_layout(linting);
    sort_by_place(reporter.diagnostics);
    std::stable_partition(reporter.diagnostics.begin(), reporter.diagnostics.end(), causes_others);
    return std::move(reporter.diagnostics);
}

}  // namespace kibun
