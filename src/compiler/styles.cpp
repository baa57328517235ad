#include "compiler/styles.h"

#include <algorithm>

#include "base/problems/language.h"
#include "syntax/target.h"
#include "text/characters.h"

namespace kibun {
namespace {

/// `^` before the words ties them to the start of a sentence, and `$` after them to its end.
void add_rule(const Line& line, Style& style, std::vector<std::pair<Id, StyleRule>>& rules) {
    const Found arrow = syntax::find_arrow(line.text);
    const std::vector<std::string_view> sources = split(line.text.substr(0, arrow.begin), U"|｜");
    const bool scripted =
        line.text.find("${") != std::string_view::npos || line.text.find('\\') != std::string_view::npos;
    if (!arrow || sources.empty() || scripted) throw Mistake(problem::bad_style_rule, line.where());
    for (std::string_view from : sources) {
        StyleRule rule{std::string(without_comment(line.text.substr(arrow.end))), consume(from, '^'),
                       narrow(char_before(from, from.size())) == '$'};
        if (rule.at_end) from = from.substr(0, previous_position(from, from.size()));
        if (from.empty()) throw Mistake(problem::bad_style_rule, line.where());
        rules.emplace_back(style.texts.add(from), std::move(rule));
    }
}

}  // namespace

void compile_style_rules(Builder& builder, std::span<const Line> lines, Style& style) {
    std::vector<std::pair<Id, StyleRule>> rules;
    for (const Line& line : lines) builder.reporter.attempt([&] { add_rule(line, style, rules); });
    style.texts.finish();
    style.rules = Groups<StyleRule>(style.texts.keys().size(), rules);
}

void finish_styles(Builder& builder, std::string_view chosen) {
    Dictionary& dictionary = builder.dictionary;
    Names known;
    for (const Style& style : dictionary.styles)
        known.add(dictionary.block_names[dictionary.variants[style.variant].block]);
    const auto check = [&](std::string_view name, Location where) {
        if (known.find(name) != no_id) return true;
        std::string all;
        for (const std::string& each : known.all()) all.append(all.empty() ? "" : ", ") += each;
        builder.reporter.report(
            Mistake(problem::unknown_style, where, name, all).suggesting(nearest_in(known, name, builder.reporter)));
        return false;
    };
    for (const Style& style : dictionary.styles) {
        for (const Id block : style.from)
            check(dictionary.block_names[block], dictionary.variants[style.variant].where);
    }
    if (chosen.empty() || !check(chosen, {})) return;
    Style& style = dictionary.styles.emplace_back();
    style.scope = main_scope;
    style.standard_only = true;
    style.from = {dictionary.block_names.find(chosen)};
    compile_style_rules(builder, {}, style);
}

}  // namespace kibun
