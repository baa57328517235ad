#include "compiler/styles.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/language.h"
#include "syntax/target.h"
#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Texts = std::vector<std::string_view>;

/// Cuts at each `|` that is not between braces. Empty parts are kept.
Texts alternatives(std::string_view text) {
    Texts parts;
    std::size_t begin = 0;
    bool inside = false;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t end = position;
        const char32_t c = narrow(next_char(text, position));
        if (c == '{' || c == '}') inside = c == '{';
        if (c != '|' || inside) continue;
        parts.push_back(trim(text.substr(begin, end - begin)));
        begin = position;
    }
    parts.push_back(trim(text.substr(begin)));
    return parts;
}

/// One side of a rule. `a{b|c}d` has the fixed texts `a` and `d`, with one choice between them.
struct Side {
    Side(std::string_view text, Location where) {
        for (Found open = find_symbol(text, '{'); open; open = find_symbol(text, '{')) {
            fixed.push_back(text.substr(0, open.begin));
            text.remove_prefix(open.end);
            const Found close = find_symbol(text, '}');
            if (!close || find_symbol(text, '{').begin < close.begin) throw Mistake(problem::bad_style_choice, where);
            choices.push_back(alternatives(text.substr(0, close.begin)));
            text.remove_prefix(close.end);
        }
        fixed.push_back(text);
        if (std::any_of(fixed.begin(), fixed.end(), [](std::string_view each) { return bool(find_symbol(each, '}')); }))
            throw Mistake(problem::bad_style_choice, where);
    }

    /// `number` holds what is picked from each choice as its digits, the first choice lowest.
    [[nodiscard]] std::string spelled(std::size_t number) const {
        std::string text(fixed.front());
        for (std::size_t index = 0; index < choices.size(); number /= choices[index++].size())
            text.append(choices[index][number % choices[index].size()]) += fixed[index + 1];
        return text;
    }

    Texts fixed;
    std::vector<Texts> choices;
};

/// Gives each choice of `to` its counterpart in `from`, which `{}` repeats. Returns how many rules they make.
std::size_t pair_choices(const Side& from, Side& to, Location where) {
    if (to.choices.size() > from.choices.size()) throw Mistake(problem::bad_style_choice, where);
    std::size_t count = 1;
    for (std::size_t index = 0; index < from.choices.size(); ++index) {
        count *= from.choices[index].size();
        if (count > limits::style_choices) throw Mistake(problem::bad_style_choice, where);
        if (index >= to.choices.size()) continue;
        if (to.choices[index] == Texts{""}) to.choices[index] = from.choices[index];
        if (to.choices[index].size() != from.choices[index].size()) throw Mistake(problem::bad_style_choice, where);
    }
    return count;
}

/// `^` before the words ties them to the start of a sentence, and `$` after them to its end.
void add_rule(const Line& line, Style& style, std::vector<std::pair<Id, StyleRule>>& rules) {
    const Found arrow = syntax::find_arrow(line.text);
    Texts sources = alternatives(line.text.substr(0, arrow.begin));
    std::erase(sources, "");
    const bool scripted =
        line.text.find("${") != std::string_view::npos || line.text.find('\\') != std::string_view::npos;
    if (!arrow || sources.empty() || scripted) throw Mistake(problem::bad_style_rule, line.where());
    for (std::string_view source : sources) {
        const bool at_start = consume(source, '^');
        const bool at_end = narrow(char_before(source, source.size())) == '$';
        if (at_end) source = source.substr(0, previous_position(source, source.size()));
        const Side from(source, line.where());
        Side to(without_comment(line.text.substr(arrow.end)), line.where());
        const std::size_t count = pair_choices(from, to, line.where());
        for (std::size_t number = 0; number < count; ++number) {
            const std::string text = from.spelled(number);
            if (text.empty()) throw Mistake(problem::bad_style_rule, line.where());
            // In `{ね|？}$`, the question mark is itself the end.
            const bool marked = narrow(char_before(text, text.size())) == '?';
            rules.emplace_back(style.texts.add(text), StyleRule{to.spelled(number), at_start, at_end && !marked});
        }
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
