#include "compiler/lorebook/compiler.h"

#include <algorithm>
#include <map>

#include "base/limits.h"
#include "base/problems/files.h"
#include "base/problems/lorebooks.h"
#include "base/problems/regex.h"
#include "dictionary/functions.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// The name by which an author's blocks can use it: its id with `_` for `-` and spaces, unless that is Kibun's own.
std::string usable_name(const ImportedVariable& variable) {
    std::string name = without_controls(variable.id);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '-' || c == ' '; }, '_');
    const bool taken = is_reserved_name(name) || fold(name) == fold(traits_of(Builtin::username).name.ja);
    return taken || is_digit(narrow(char_at(name, 0))) ? "world_" + name : name;
}

/// Where the flags of `/pattern/flags` begin; 0 if the key is plain text, as `/r/aww` is.
std::size_t flags_position(std::string_view key) {
    const std::size_t close = key.find_last_not_of("dgimsuvy");
    return key.starts_with('/') && close > 1 && key[close] == '/' ? close + 1 : 0;
}

class LorebookCompiler {
public:
    LorebookCompiler(Builder& builder, Lorebook& book) : builder_(builder), book_(book) {
        for (const ImportedVariable& variable : book.variables) numbers_[variable.id] = variable.number;
        for (const ImportedVariable& variable : book.variables) {
            if (!variable.name.empty()) numbers_.try_emplace(variable.name, variable.number);
        }
    }

    void compile(const ImportedEntry& imported) {
        Entry entry = imported.entry;
        where_ = imported.where;
        if (imported.content.size() > limits::line_bytes) throw Mistake(problem::line_too_long, where_);
        if (!imported.id.empty()) entry.id = builder_.dictionary.ids.find(imported.id);
        entry.keys = keys_of(imported.keys);
        entry.off |= entry.keys.empty() && !imported.keys.empty();
        if (std::vector<Key> keys = keys_of(imported.secondary_keys); !keys.empty())
            entry.secondary.push_back({imported.secondary_mode, std::move(keys)});
        add_conditions(imported.conditions, imported.any_condition, entry);
        add_conditions(imported.guards, false, entry);
        for (const ImportedAction& action : imported.actions) add_action(action, entry);
        for (const std::string& name : imported.watched) add_triggers(name, entry);

        add_content(trim(imported.content));
        const Id block =
            builder_.dictionary.block_names.find(imported.is_behaviour() ? block_name::when : block_name::lore);
        builder_.end_variant(block, builder_.add_entry(std::move(entry)),
                             hash_text(imported.content, hash_text(imported.id)), where_);
    }

private:
    std::optional<Named> variable(const std::string& name) {
        const auto found = numbers_.find(name);
        if (found != numbers_.end()) return Named{Operation::variable, found->second};
        book_.left_out.insert("uses of the variable " + shorten(name, 40));
        return std::nullopt;
    }

    std::optional<Node> operand(const ImportedOperand& imported) {
        if (imported.variable.empty()) return builder_.constant(imported.constant);
        const std::optional<Named> found = variable(imported.variable);
        return found ? std::optional(found->node()) : std::nullopt;
    }

    /// A regex that cannot be used counts as plain text, as it does there, so that its entry keeps its other keys.
    Key key_of(const std::string& text) {
        Dictionary& dictionary = builder_.dictionary;
        if (const std::size_t flags = flags_position(text); flags > 0) {
            try {
                dictionary.regexes.push_back(
                    {Regex(text.substr(1, flags - 2), text.substr(flags) + (book_.regexes_ignore_case ? "i" : ""),
                           Regex::Dialect::javascript),
                     text, where_});
                return {no_id, to_id(dictionary.regexes.size() - 1)};
            } catch (const RegexError& error) {
                builder_.reporter.report(problem::problem_of(error), where_, text);
            }
        }
        return {dictionary.keys.add(fold(text))};
    }

    std::vector<Key> keys_of(const std::vector<std::string>& texts) {
        std::vector<Key> keys;
        std::set<std::string> seen;
        for (const std::string& text : texts) {
            if (text.size() > limits::line_bytes) throw Mistake(problem::line_too_long, where_);
            if (text.find("{{") != std::string::npos) {
                book_.left_out.insert("keys with macros");
            } else if (!fold(text).empty() && seen.insert(flags_position(text) > 0 ? text : fold(text)).second) {
                keys.push_back(key_of(text));
            }
        }
        return keys;
    }

    /// A condition on a variable that the book lacks is false, as it is there.
    void add_conditions(const std::vector<ImportedCondition>& conditions, bool any, Entry& entry) {
        std::vector<Node> tests;
        for (const ImportedCondition& condition : conditions) {
            const std::optional<Named> left = variable(condition.variable);
            const std::optional<Node> right = operand(condition.operand);
            const Node compare{Operation::compare, static_cast<std::uint8_t>(condition.comparison)};
            tests.push_back(left && right ? builder_.node(compare, {left->node(), *right}) : builder_.constant(false));
            if (left && right && condition.negated) tests.back() = builder_.node({Operation::opposite}, {tests.back()});
        }
        if (!tests.empty())
            entry.conditions.push_back(
                builder_.expression(builder_.node({any ? Operation::any : Operation::all}, tests), where_));
    }

    void add_toggle(Action action, const std::string& name, Entry& entry) {
        const Id id = builder_.dictionary.ids.find(name);
        if (id == no_id) book_.left_out.insert("toggles of " + shorten(name, 40));
        const Node toggle{Operation::action, static_cast<std::uint8_t>(action), Arithmetic::none, id};
        if (id != no_id) entry.actions.push_back(builder_.expression(toggle, where_));
    }

    void add_action(const ImportedAction& action, Entry& entry) {
        using enum ImportedAction::Kind;
        Arithmetic joiner = Arithmetic::none;
        switch (action.kind) {
            case enable: return add_toggle(Action::enable, action.target, entry);
            case disable: return add_toggle(Action::disable, action.target, entry);
            case flip:
            case set: break;
            case add: joiner = Arithmetic::add; break;
            case subtract: joiner = Arithmetic::subtract; break;
            case multiply: joiner = Arithmetic::multiply; break;
            case modulo: joiner = Arithmetic::modulo; break;
        }
        const std::optional<Named> target = variable(action.target);
        std::optional<Node> value = operand(action.operand);
        if (!target || !value) return;
        if (action.kind == flip) value = builder_.node({Operation::opposite}, {target->node()});
        value->joiner = joiner;
        entry.actions.push_back(
            builder_.expression(builder_.node({Operation::assign}, {target->node(), *value}), where_));
    }

    void add_triggers(const std::string& name, Entry& entry) {
        if (const std::optional<Named> watched = name.empty() ? std::nullopt : variable(name))
            entry.triggers.push_back({Trigger::Kind::change, *watched});
        constexpr std::size_t most_watched = 256;
        for (std::size_t index = 0; name.empty() && index < std::min(book_.variables.size(), most_watched); ++index)
            entry.triggers.push_back({Trigger::Kind::change, {Operation::variable, book_.variables[index].number}});
    }

    /// False if it stays as it was written.
    bool add_macro(std::string_view name) {
        const std::string folded = fold(name);
        if (folded.starts_with("//") || folded == "trim") return true;
        const auto found = numbers_.find(std::string(name));
        if (folded != "user" && folded != "char" && found == numbers_.end()) {
            book_.left_out.insert("{{" + shorten(name.substr(0, name.find(':')), 30) + "}}");
            return false;
        }
        const Named value = found != numbers_.end()
                                ? Named{Operation::variable, found->second}
                                : named(Operation::builtin, folded == "user" ? Builtin::username : Builtin::selfname);
        builder_.add_piece(piece::Slot{piece::Slot::Source::expression,
                                       builder_.add_expression(builder_.expression(value.node(), where_))});
        return true;
    }

    void add_content(std::string_view content) {
        while (!content.empty()) {
            std::string_view line = take_line(content);
            for (std::size_t close = 0; (close = line.find("}}")) != std::string_view::npos;
                 line.remove_prefix(close + 2)) {
                const std::size_t open = std::min(line.rfind("{{", close), close);
                builder_.add_text(line.substr(0, open), false);
                if (open == close || !add_macro(trim(line.substr(open + 2, close - open - 2))))
                    builder_.add_text(line.substr(open, close + 2 - open), false);
            }
            builder_.add_text(line, false);
            if (!content.empty()) builder_.add_piece(piece::Break{});
        }
    }

    Builder& builder_;
    Lorebook& book_;
    std::map<std::string, Id> numbers_;
    Location where_;
};

}  // namespace

void declare_lorebook(Builder& builder, Lorebook& book) {
    for (const ImportedEntry& entry : book.entries) {
        builder.declare_block(entry.is_behaviour() ? block_name::when : block_name::lore, entry.where);
        if (!entry.id.empty()) builder.dictionary.ids.add(entry.id);
    }
    // A variable that the author has declared too is the same variable, and their declaration stands.
    for (ImportedVariable& variable : book.variables) {
        const std::string name = usable_name(variable);
        if (builder.dictionary.variable_names.find(name) == no_id)
            builder.declare_variable(name, {variable.initial, variable.range, variable.where});
        variable.number = builder.dictionary.variable_names.find(name);
    }
}

void compile_lorebook(Builder& builder, Lorebook& book) {
    LorebookCompiler compiler(builder, book);
    for (const ImportedEntry& entry : book.entries) {
        if (!builder.reporter.attempt([&] { compiler.compile(entry); })) builder.abandon_variant();
    }
    // A diagnostic's details are short, so the list takes both.
    constexpr std::size_t detail_characters = 330;
    std::array<std::string, 2> parts;
    for (const std::string& name : book.left_out)
        parts.at(count_chars(parts[0]) < detail_characters ? 0 : 1) += (parts[0].empty() ? "" : ", ") + name;
    if (!parts[0].empty()) builder.reporter.report(problem::lorebook_left_out, {book.file, 1, 1}, parts[0], parts[1]);
}

}  // namespace kibun
