#include "analysis/lint_ghost.h"

#include <algorithm>

#include "analysis/lints.h"
#include "base/limits.h"
#include "base/problems/files.h"
#include "platform/files.h"

namespace kibun {
namespace {

/// One with neither a descript.txt nor an event is a SAORI.
bool runs_as_ghost(const Dictionary& dictionary, const Surroundings& surroundings) {
    for (Id block = 0; block < dictionary.blocks.size(); ++block) {
        if (dictionary.block_names.folded(block).starts_with("on")) return true;
    }
    return dictionary.talk != no_id || surroundings.has_descript;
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

Surroundings read_surroundings(const std::string& master, const std::string& base) {
    Reporter reporter;
    Surroundings surroundings{true, path_exists(master + '/' += descript_name), shell_to_check(master, reporter)};
    lint_files(master, base, reporter);
    surroundings.diagnostics = std::move(reporter.diagnostics);
    return surroundings;
}

std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const std::optional<std::string>& master) {
    return lint_ghost(loaded, master ? read_surroundings(*master, loaded.parameters.base) : Surroundings());
}

std::vector<Diagnostic> lint_ghost(const LoadedGhost& loaded, const Surroundings& surroundings) {
    const Dictionary& dictionary = loaded.dictionary;
    Reporter reporter{dictionary.files, dictionary.diagnostics};
    for (const Diagnostic& diagnostic : surroundings.diagnostics) {
        if (reporter.diagnostics.size() < limits::diagnostics) reporter.diagnostics.push_back(diagnostic);
    }
    const bool open_to_callers =
        !surroundings.has_folder || !loaded.parameters.base.empty() || !runs_as_ghost(dictionary, surroundings);
    const Linting linting{dictionary,           loaded.parameters, surroundings.shell,
                          open_to_callers,      reporter,          loaded.writing->files.blocks,
                          loaded.writing->lines};
    for (const auto lint : {lint_blocks, lint_entries, lint_frames, lint_ranges, lint_surfaces, lint_genres,
                            lint_habits, lint_layout, lint_profile})
        lint(linting);
    sort_by_place(reporter.diagnostics);
    std::stable_partition(reporter.diagnostics.begin(), reporter.diagnostics.end(), causes_others);
    return std::move(reporter.diagnostics);
}

}  // namespace kibun
