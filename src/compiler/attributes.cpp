#include "compiler/attributes.h"

#include <algorithm>

#include "base/parameters.h"
#include "base/problems/blocks.h"
#include "base/problems/language.h"
#include "compiler/declarations.h"
#include "syntax/tokens.h"
#include "text/fold.h"

namespace kibun {
namespace {

class AttributeCompiler {
public:
    AttributeCompiler(Builder& builder, const syntax::AttributeLine& line, Attributes& attributes)
        : builder_(builder), line_(line), attributes_(attributes), entry_(attributes.entry) {}

    void compile() {
        constexpr int million = 1'000'000;
        using enum syntax::Attribute;
        switch (line_.known->attribute) {
            case var:
            case temp:
            case stimulus:
            case resource:
            case then:
            case next:
            case expect:
            case after:
            case cancel: break;
            case function: compile_function(builder_, line_); break;
            case genres:
            case pos: attributes_.declares = true; break;
            case arguments: attributes_.scope.arguments = read_names(line_, line_.value); break;
            case table: attributes_.table = true; break;
            case lines: attributes_.lines = true; break;
            case index: attributes_.index = gate(line_.value); break;
            case sequential: attributes_.sequential = true; break;
            case style: read_speaker(); break;
            case from:
                style_so_far().from.push_back(builder_.need_block(line_.bare(), line_.line.at(line_.value)));
                break;
            case standard_only: style_so_far().standard_only = true; break;
            case id: entry_.id = builder_.dictionary.ids.find(line_.bare()); break;
            case condition: entry_.conditions.push_back(gate(line_.value)); break;
            case local: read_local(); break;
            case action: read_action(); break;
            case each: read_repetition(); break;
            case columns: entry_.columns = static_cast<std::uint8_t>(line_.integer(1, 8)); break;
            case weight: entry_.weight = static_cast<float>(line_.number(0, million)); break;
            case first: entry_.stage = Stage::first; break;
            case priority: entry_.priority = line_.integer(-million, million); break;
            case mood: entry_.mood = line_.integer(-highest_level, highest_level); break;
            case keys: read_keys(entry_.keys); break;
            case and_any: read_secondary(SecondaryKeys::Mode::and_any); break;
            case and_all: read_secondary(SecondaryKeys::Mode::and_all); break;
            case not_any: read_secondary(SecondaryKeys::Mode::not_any); break;
            case not_all: read_secondary(SecondaryKeys::Mode::not_all); break;
            case position: entry_.position = line_.number(-million, million); break;
            case cooldown: read_cooldown(); break;
            case chance: read_chance(); break;
            case on: read_trigger(); break;
            case section: read_section(); break;
            case depth: entry_.depth = line_.integer(0, million); break;
            case role: read_role(); break;
            case preference: appeal().preference = line_.number(0, 1); break;
            case effort: appeal().effort = line_.number(0, 100); break;
            case risky: appeal().risky = true; break;
            case disgusting: appeal().disgusting = true; break;
            case to: entry_.to = line_.bare(); break;
            case whole_word: entry_.whole_word = true; break;
            case whole_message: entry_.whole_message = true; break;
            case question: entry_.question = true; break;
            case off: entry_.off = true; break;
            case prevent_recursion: entry_.prevent_recursion = true; break;
            case exclude_recursion: entry_.exclude_recursion = true; break;
            case once: entry_.once = true; break;
            case always: entry_.always = true; break;
        }
    }

private:
    ExpressionCompiler expressions(ExpressionCompiler::Use use) {
        return {builder_, attributes_.scope, line_.line, use};
    }
    Expression gate(std::string_view text) {
        const Node root =
            expressions(ExpressionCompiler::Use::gate).compile(syntax::parse_expression(line_.line, text));
        return builder_.expression(root, line_.line.at(text));
    }
    Appeal& appeal() { return entry_.appeal ? *entry_.appeal : entry_.appeal.emplace(); }
    Style& style_so_far() { return attributes_.style ? *attributes_.style : attributes_.style.emplace(); }

    template <typename T>
    [[nodiscard]] T one_of(std::string_view word, std::initializer_list<std::pair<Bilingual, T>> names) const {
        const std::string folded = fold(word);
        for (const auto& [name, meaning] : names) {
            if (folded == name.en || folded == name.ja) return meaning;
        }
        throw line_.malformed();
    }

    void read_action() {
        // What a statement reads does not make a reply one that goes by what was heard.
        const bool hears = attributes_.scope.hears;
        const Node root =
            expressions(ExpressionCompiler::Use::value).statement(syntax::parse_statements(line_.line, line_.value));
        entry_.actions.push_back(builder_.expression(root, line_.line.at(line_.value)));
        attributes_.scope.hears = hears;
    }

    void read_local() {
        const Found equals = find_symbol(line_.value, '=');
        std::vector<std::string> names = read_names(line_, line_.value.substr(0, equals.begin));
        if (!equals || names.size() != 1) throw line_.malformed();
        const Expression value = gate(line_.value.substr(equals.end));
        const Node bind = Named{Operation::bind, attributes_.scope.add_local(std::move(names[0]))}.node();
        entry_.conditions.push_back(
            builder_.expression(builder_.node(bind, {builder_.dictionary.root_of(value)}), value.where));
    }

    void read_repetition() {
        std::vector<syntax::Expr> parts = syntax::parse_arguments(line_.line, line_.value);
        const syntax::Expr last = std::move(parts.back());
        if (last.kind != syntax::Expr::Kind::comparison || last.text != "in" || parts.size() > 2 || entry_.each.list)
            throw line_.malformed();
        parts.back() = last.parts[0];
        const auto is_name = [](const syntax::Expr& part) { return part.kind == syntax::Expr::Kind::name; };
        if (!std::all_of(parts.begin(), parts.end(), is_name)) throw line_.malformed();
        entry_.each.list = expressions(ExpressionCompiler::Use::value).expression(last.parts[1]);
        entry_.each.item = attributes_.scope.add_local(parts[0].text);
        if (parts.size() == 2) entry_.each.number = attributes_.scope.add_local(parts[1].text);
    }

    void read_speaker() {
        const Cast& cast = builder_.dictionary.cast;
        const std::optional<int> scope = style_so_far().scope = cast.scope_named(line_.bare());
        if (scope || line_.bare().empty()) return;
        throw Mistake(problem::unknown_style_speaker, line_.line.at(line_.value), line_.bare(), cast.main_names())
            .suggesting(cast.nearest_speaker(line_.bare()));
    }

    void read_keys(std::vector<Key>& keys) {
        for (const std::string_view text : line_.keys()) {
            const Location where = line_.line.at(text);
            const std::optional<Key> words = builder_.key_for_words(text, where);
            const Key key = words ? *words : builder_.add_key(text, where);
            if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
        }
    }

    void read_secondary(SecondaryKeys::Mode mode) {
        read_keys(entry_.secondary.emplace_back(SecondaryKeys{mode, {}}).keys);
    }

    void read_cooldown() {
        std::string_view text = line_.bare();
        if (text.ends_with("回")) text.remove_suffix(std::string_view("回").size());
        const std::optional<int> replies = parse_integer(text);
        const std::optional<Time> seconds = parse_duration(text);
        if (!seconds && replies.value_or(-1) < 0) throw line_.malformed();
        entry_.cooldown_replies = replies.value_or(0);
        entry_.cooldown_seconds = seconds.value_or(0);
    }

    void read_chance() {
        const Found percent = find_symbol(line_.bare(), '%');
        const std::optional<double> number = parse_number(line_.bare().substr(0, percent.begin));
        if (!number || *number < 0 || *number > 100 || (percent && percent.end != line_.bare().size()))
            throw line_.malformed();
        if (!percent && *number == 1) throw Mistake(problem::ambiguous_chance, line_.line.at(line_.value));
        entry_.chance = !percent && *number < 1 ? *number : *number / 100;
    }

    void read_trigger() {
        using enum Trigger::Kind;
        std::string_view rest = line_.bare();
        const auto kind = one_of<Trigger::Kind>(take_word(rest), {{{"変化", "change"}, change},
                                                                  {{"発言", "message"}, message},
                                                                  {{"毎たーん", "turn"}, turn},
                                                                  {{"起動", "boot"}, boot}});
        if ((kind == change) == rest.empty()) throw line_.malformed();
        if (rest.empty()) entry_.triggers.push_back({kind});
        for (const std::string_view name : split(rest, U",、 ")) {
            const Named watched = builder_.need_value(name, line_.line.at(name));
            const bool watchable = watched.operation == Operation::builtin &&
                                   traits_of(static_cast<Builtin>(watched.operand)).has(BuiltinTraits::watchable);
            if (watched.operation != Operation::variable && !watchable) throw line_.malformed();
            entry_.triggers.push_back({kind, watched});
        }
    }

    void read_section() {
        entry_.section = one_of<Section>(line_.bare(), {{{"前提", "system-presets"}, Section::system_presets},
                                                        {{"会話例", "examples"}, Section::examples},
                                                        {{"会話中", "chat-history"}, Section::chat_history},
                                                        {{"最後", "post-history"}, Section::post_history}});
    }

    void read_role() {
        entry_.role = one_of<Role>(line_.bare(), {{{"指示", "system"}, Role::system},
                                                  {{"ゆーざー", "user"}, Role::user},
                                                  {{"本人", "assistant"}, Role::assistant}});
    }

    Builder& builder_;
    const syntax::AttributeLine& line_;
    Attributes& attributes_;
    Entry& entry_;
};

}  // namespace

void compile_attribute(Builder& builder, Id block, const syntax::AttributeLine& line, Attributes& attributes) {
    line.check();
    const std::string_view only_in = line.known->only_in;
    if (!only_in.empty() && builder.dictionary.block_names.find(only_in) != block)
        throw Mistake(problem::misplaced_attribute, line.line.where(), line.name, only_in);
    AttributeCompiler(builder, line, attributes).compile();
    attributes.has_entry |= line.known->scope == syntax::AttributeName::Scope::entry;
}

}  // namespace kibun
