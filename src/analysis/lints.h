// The checks that look at a compiled ghost as a whole. They are too slow for a load, and no part of the DLL.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compiler/load.h"
#include "shell/shell.h"

namespace kibun {

struct Linting {
    const Dictionary& dictionary;
    const Parameters& parameters;
    const std::optional<Shell>& shell;
    /// A SAORI's caller, or the ghost that takes a lone dictionary in, may run any block and set any variable.
    bool open_to_callers;
    Reporter& reporter;

    /// The files of blocks.
    const std::vector<Source>& sources;
    /// Every line of speech, as it was written.
    const std::vector<SpokenLine>& lines;

    /// Every node of every expression, with the place of its line.
    template <typename Visit>
    void for_each_node(Visit visit) const {
        const auto visit_all = [&](std::span<const Expression> expressions) {
            for (const Expression& expression : expressions) {
                if (expression)
                    dictionary.for_each_node(dictionary.root_of(expression),
                                             [&](const Node& node) { visit(node, expression.where); });
            }
        };
        visit_all(dictionary.expressions);
        for (const Entry& entry : dictionary.entries) {
            visit_all(entry.conditions);
            visit_all(entry.actions);
            visit_all({&entry.each.list, 1});
        }
        for (const Function& function : dictionary.functions) visit_all({&function.body, 1});
        for (const Jump& jump : dictionary.jumps) {
            visit_all(jump.arguments);
            visit_all({&jump.condition, 1});
        }
    }

    /// Every tag that was typed, with its line. One with slots ends where its first slot's argument begins.
    template <typename Visit>
    void for_each_tag(Visit visit) const {
        for (const SpokenLine& spoken : lines) {
            for (const syntax::Fragment& fragment : spoken.speech.fragments) {
                const bool filled = fragment.kind == syntax::Fragment::Kind::tag;
                if (filled || fragment.kind == syntax::Fragment::Kind::markup)
                    visit(filled ? fragment.parts.front().text : fragment.text, spoken);
            }
        }
    }
};

/// Adds every text in the value, however deep, keys included. They point into it.
inline void gather_texts(const Value& value, std::set<std::string_view>& texts) {
    if (!value.text().empty()) texts.insert(value.text());
    for (const Value& item : value.items()) gather_texts(item, texts);
    for (const Value& key : value.keys()) gather_texts(key, texts);
}

/// All that a computed name can be made of.
inline std::set<std::string_view> all_texts(const Dictionary& dictionary) {
    std::set<std::string_view> texts;
    for (const Value& constant : dictionary.constants) gather_texts(constant, texts);
    for (const Variable& variable : dictionary.variables) gather_texts(variable.initial, texts);
    return texts;
}

/// Misspelt events and standard names, tags that call nothing, blocks that nothing reaches, and cycles.
void lint_blocks(const Linting& linting);
/// Entries that can never fire, and the other common mistakes in their attributes.
void lint_entries(const Linting& linting);
/// Frames that read the reply, but are never chosen when there is one.
void lint_frames(const Linting& linting);
/// Conditions that cannot hold, and stages that overlap or leave a gap.
void lint_ranges(const Linting& linting);
void lint_surfaces(const Linting& linting);
/// A genre of one word that is nearly the name of another.
void lint_genres(const Linting& linting);
/// Dictionaries that lie where nothing loads them, and a descript.txt that names another SHIORI.
void lint_files(const std::string& master, const std::string& base, Reporter& reporter);
/// Speech in a file of blocks that was meant as syntax.
void lint_habits(const Linting& linting);
/// What was meant to part two things, and does not: a blank line between talks, a middle dot between keys.
void lint_layout(const Linting& linting);

/// Rows of the English profile whose item nothing asks for.
void lint_profile(const Linting& linting);

}  // namespace kibun
