// The checks that look at a compiled ghost as a whole. They are too slow for a load, and no part of the DLL.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compiler/load.h"

namespace kibun {

/// What shell/master offers.
struct Shell {
    /// Nothing if aliases make it unknowable.
    std::optional<std::set<int>> surfaces;
    Names parts;
};
/// Nothing if the ghost has no shell, or one whose files cannot be decoded.
std::optional<Shell> read_shell(const std::string& master, Reporter& reporter);

struct Linting {
    const Dictionary& dictionary;
    const Parameters& parameters;
    const std::optional<Shell>& shell;
    /// A SAORI's caller, or the ghost that takes a lone dictionary in, may run any block and set any variable.
    bool open_to_callers;
    Reporter& reporter;

    /// Every operation of every `@if`, `@do` and slot.
    template <typename Visit>
    void for_each_op(Visit visit) const {
        const auto visit_all = [&](const std::vector<Expression>& expressions) {
            for (const Expression& expression : expressions) {
                for (const Op op : expression.ops) visit(op, expression.where);
            }
        };
        visit_all(dictionary.expressions);
        for (const Entry& entry : dictionary.entries) {
            visit_all(entry.conditions);
            visit_all(entry.actions);
        }
    }
};

/// Misspelt events, tags that call nothing, blocks that nothing reaches, and cycles.
void lint_blocks(const Linting& linting);
/// Entries that can never fire, and the other common mistakes in their attributes.
void lint_entries(const Linting& linting);
/// Conditions that cannot hold, and stages that overlap or leave a gap.
void lint_ranges(const Linting& linting);
void lint_surfaces(const Linting& linting);
/// A genre of one word that is nearly the name of another.
void lint_genres(const Linting& linting);
/// Dictionaries that lie where nothing loads them, and a descript.txt that names another SHIORI.
void lint_files(const Linting& linting, const std::string& master);
/// Speech in a file of blocks that was meant as syntax.
void lint_habits(const Linting& linting, const Source& source);

}  // namespace kibun
