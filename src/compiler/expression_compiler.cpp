#include "compiler/expression_compiler.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "base/problems/affect.h"
#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "base/problems/language.h"
#include "syntax/tokens.h"
#include "text/fold.h"
#include "text/spelling.h"

namespace kibun {
namespace {

using syntax::Expr;

Arithmetic arithmetic_of(char joiner) {
    using enum Arithmetic;
    constexpr std::array<std::pair<char, Arithmetic>, 6> joiners{
        {{'+', add}, {'-', subtract}, {'*', multiply}, {'/', divide}, {'%', modulo}, {'&', join}}};
    for (const auto& [symbol, arithmetic] : joiners) {
        if (symbol == joiner) return arithmetic;
    }
    return none;
}

Comparison comparison_of(std::string_view symbol) {
    using enum Comparison;
    constexpr std::array<std::pair<std::string_view, Comparison>, 8> symbols{{{"!=", not_equal},
                                                                              {">", greater},
                                                                              {">=", greater_equal},
                                                                              {"<", less},
                                                                              {"<=", less_equal},
                                                                              {"contains", contains},
                                                                              {"in", in},
                                                                              {"!in", in}}};
    for (const auto& [spelling, comparison] : symbols) {
        if (spelling == symbol) return comparison;
    }
    return equal;
}

/// Only these are the author's to set: the others would break the protocol, or run a script.
bool is_settable_header(std::string_view name) {
    constexpr std::string_view reference = "Reference";
    constexpr std::string_view passed = "X-SSTP-PassThru-";
    const auto has_only = [&](std::size_t from, std::string_view characters) {
        return name.size() > from && name.find_first_not_of(characters, from) == std::string_view::npos;
    };
    return name == "Marker" || name == "MarkerSend" || name == "BalloonOffset" ||
           (name.starts_with(reference) && has_only(reference.size(), "0123456789") && name[reference.size()] != '0') ||
           (name.starts_with(passed) &&
            has_only(passed.size(), "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"));
}

}  // namespace

Id Scope::add_local(std::string folded) {
    locals.push_back(std::move(folded));
    return to_id(locals.size() - 1);
}

std::optional<Named> Scope::find(const Dictionary& dictionary, std::string_view name) const {
    if (aliases.empty() && locals.empty() && arguments.empty()) return std::nullopt;
    const std::string folded = fold(name);
    if (const Id alias = dictionary.aliases.find_folded(folded); std::count(aliases.begin(), aliases.end(), alias) > 0)
        return Named{Operation::alias, alias};
    if (const auto local = std::find(locals.rbegin(), locals.rend(), folded); local != locals.rend())
        return named(Operation::local, locals.rend() - local - 1);
    const auto argument = std::find(arguments.begin(), arguments.end(), folded);
    return argument == arguments.end() ? std::nullopt
                                       : std::optional(named(Operation::argument, argument - arguments.begin()));
}

std::optional<Value> constant_in(const Expr& expr) {
    if (expr.kind == Expr::Kind::number) return expr.number;
    if (expr.kind == Expr::Kind::text) return expr.text;
    if (expr.kind == Expr::Kind::name) return truth_named(expr.text);
    if (expr.kind == Expr::Kind::negative && expr.parts[0].kind == Expr::Kind::number) return -expr.parts[0].number;
    if (expr.kind != Expr::Kind::list && expr.kind != Expr::Kind::map) return std::nullopt;
    std::vector<Value> items;
    items.reserve(expr.parts.size());
    for (const Expr& part : expr.parts) {
        std::optional<Value> item = constant_in(part);
        if (!item) return std::nullopt;
        items.push_back(std::move(*item));
    }
    return expr.kind == Expr::Kind::list ? Value::list(std::move(items)) : map_of_pairs(items);
}

Node ExpressionCompiler::with_parts(Node parent, const Expr& expr) {
    std::vector<Node> children;
    children.reserve(expr.parts.size());
    for (const Expr& part : expr.parts) children.emplace_back(compile(part)).joiner = arithmetic_of(part.joiner);
    return builder_.node(parent, children);
}

Node ExpressionCompiler::compile(const Expr& expr) {
    if (std::optional<Value> value = constant_in(expr)) return builder_.constant(std::move(*value));
    switch (expr.kind) {
        case Expr::Kind::name: return name(expr);
        case Expr::Kind::slot: return slot(expr.parts[0]);
        case Expr::Kind::list: return with_parts({Operation::list}, expr);
        case Expr::Kind::map: return with_parts({Operation::map}, expr);
        case Expr::Kind::selection: return selection(expr);
        case Expr::Kind::index: return with_parts({Operation::index}, expr);
        case Expr::Kind::call: return call(expr, false);
        case Expr::Kind::negative: return with_parts({Operation::negative}, expr);
        case Expr::Kind::opposite: return with_parts({Operation::opposite}, expr);
        case Expr::Kind::chain: return with_parts({Operation::chain}, expr);
        case Expr::Kind::comparison: return comparison(expr);
        case Expr::Kind::range: return with_parts({Operation::range}, expr);
        case Expr::Kind::all: return with_parts({Operation::all}, expr);
        case Expr::Kind::any: return with_parts({Operation::any}, expr);
        case Expr::Kind::number:
        case Expr::Kind::text:
        case Expr::Kind::assignment:
        case Expr::Kind::conditional:
        case Expr::Kind::sequence: break;
    }
    return statement(expr);
}

Node ExpressionCompiler::statement(const Expr& expr) {
    if (expr.kind == Expr::Kind::call) return call(expr, true);
    if (expr.kind == Expr::Kind::conditional) {
        const Node guarded = statement(expr.parts[0]);
        return builder_.node({Operation::choose}, {compile(expr.parts[1]), guarded});
    }
    std::vector<Node> children;
    if (expr.kind == Expr::Kind::assignment) {
        children = {place(expr.parts[0]), compile(expr.parts[1])};
        children[1].joiner = arithmetic_of(expr.parts[1].joiner);
        return builder_.node({Operation::assign}, children);
    }
    for (const Expr& part : expr.parts) children.push_back(statement(part));
    return children.size() == 1 ? children[0] : builder_.node({Operation::sequence}, children);
}

Node ExpressionCompiler::name(const Expr& expr) {
    const Dictionary& dictionary = builder_.dictionary;
    if (const std::optional<Named> own = scope_.find(dictionary, expr.source)) return own->node();
    const std::optional<Named> value = value_named(dictionary, expr.source, line_.file);
    const Id alias = dictionary.aliases.find_folded(expr.text);
    if (value && (alias == no_id || !gives_way(*value) || dictionary.is_standard(line_.file))) {
        scope_.hears |= value->operation == Operation::heard_value;
        return value->node();
    }
    if (!value && !std::holds_alternative<std::monostate>(meaning_of(dictionary, expr.source)))
        throw Mistake(problem::slot_in_expression, at(expr), expr.source);
    if (alias == no_id) throw builder_.unknown_name(expr.source, at(expr));
    return Named{Operation::alias, alias}.node();
}

/// `@if ${visits} > 3` can only mean the variable, and `@do snack = ${sweet}` the word.
Node ExpressionCompiler::slot(const Expr& inside) {
    const Dictionary& dictionary = builder_.dictionary;
    if (inside.kind != Expr::Kind::name || scope_.find(dictionary, inside.source) ||
        value_named(dictionary, inside.source))
        return compile(inside);
    if (const Id pool = builder_.pool_named(inside.source); pool != no_id)
        return {Operation::query, static_cast<std::uint8_t>(Query::word), Arithmetic::none, pool};
    const Id block = block_named(dictionary, inside.source);
    return block == no_id ? compile(inside) : speech_of(block, inside, {});
}

Node ExpressionCompiler::selection(const Expr& expr) {
    std::vector<Node> children{compile(expr.parts[1])};
    const Id local = scope_.add_local(expr.parts[0].text);
    for (const Expr& part : std::span(expr.parts).subspan(2)) children.push_back(compile(part));
    scope_.locals[local].clear();
    return builder_.node(Named{Operation::selection, local}.node(), children);
}

Node ExpressionCompiler::comparison(const Expr& expr) {
    const Node compared = with_parts({Operation::compare, static_cast<std::uint8_t>(comparison_of(expr.text))}, expr);
    return expr.text == "!in" ? builder_.node({Operation::opposite}, {compared}) : compared;
}

Node ExpressionCompiler::place(const Expr& expr) {
    if (expr.kind == Expr::Kind::index) {
        const Node whole = place(expr.parts[0]);
        return builder_.node({Operation::index}, {whole, compile(expr.parts[1])});
    }
    if (expr.kind != Expr::Kind::name) throw Mistake(problem::read_only, at(expr), expr.source);
    std::optional<Named> own = scope_.find(builder_.dictionary, expr.source);
    if (own && own->operation == Operation::alias) own.reset();
    const Named value = own ? *own : builder_.need_value(expr.source, at(expr));
    if (value.operation != Operation::local && !is_assignable(builder_.dictionary, value))
        throw Mistake(problem::read_only, at(expr), expr.source);
    return value.node();
}

Id ExpressionCompiler::own_function(const Expr& expr) const {
    const Id function = builder_.dictionary.function_names.find_folded(expr.text);
    const bool hidden =
        function != no_id && builder_.dictionary.is_standard(line_.file) && function_named(expr.text) != nullptr;
    return hidden ? no_id : function;
}

Id ExpressionCompiler::block_called(const Expr& expr) const {
    if (expr.kind != Expr::Kind::call || own_function(expr) != no_id) return no_id;
    const Id block = block_named(builder_.dictionary, expr.source);
    if (block == no_id || function_named(expr.text) == nullptr) return block;
    return builder_.block_arguments.contains(block) && !builder_.dictionary.is_standard(line_.file) ? block : no_id;
}

Node ExpressionCompiler::speech_of(Id block, const Expr& expr, std::span<const Expr> arguments) {
    if (use_ == Use::gate) throw Mistake(problem::effect_in_gate, at(expr), expr.source);
    std::vector<Node> children{Named{Operation::block, block}.node()};
    for (const Expr& argument : arguments) children.push_back(compile(argument));
    return builder_.node({Operation::query, static_cast<std::uint8_t>(Query::speech)}, children);
}

Node ExpressionCompiler::call(const Expr& expr, bool is_statement) {
    const Dictionary& dictionary = builder_.dictionary;
    if (const Id block = block_called(expr); block != no_id) return speech_of(block, expr, expr.parts);
    if (const Id function = own_function(expr); function != no_id) {
        const Function& called = dictionary.functions[function];
        if (is_statement) throw Mistake(problem::not_a_statement, at(expr));
        if (expr.parts.size() != called.parameter_count)
            throw Mistake(problem::bad_arguments, at(expr), expr.source, place_name(dictionary.files, called.where));
        return with_parts(Named{Operation::call, function}.node(), expr);
    }
    if (const Signature* signature = function_named(expr.text)) return call_builtin(expr, *signature, is_statement);
    NearestName nearest(expr.text);
    for (const Signature& each : all_functions()) {
        nearest.consider(each.name.en);
        nearest.consider(each.name.ja);
    }
    nearest.consider(nearest_in(dictionary.function_names, expr.text, builder_.reporter));
    throw Mistake(problem::unknown_function, at(expr), expr.source).suggesting(nearest.best());
}

Id ExpressionCompiler::subject_named(const Expr& expr, const Signature& signature) {
    const std::string_view name = expr.kind == Expr::Kind::text ? expr.text : expr.source;
    const Dictionary& dictionary = builder_.dictionary;
    const bool pool = signature.subject == Subject::pool;
    const bool felt = signature.subject == Subject::stimulus;
    const Names& names = pool ? dictionary.words.genres : felt ? dictionary.stimulus_names : dictionary.ids;
    const Id id = pool ? builder_.pool_named(name) : names.find(name);
    if (id != no_id) return id;
    const Problem& unknown = pool ? problem::unknown_name : felt ? problem::unknown_stimulus : problem::unknown_id;
    throw Mistake(unknown, at(expr), name).suggesting(nearest_in(names, name, builder_.reporter));
}

Node ExpressionCompiler::block_argument(const Expr& expr) {
    const bool spelt = expr.kind == Expr::Kind::text ||
                       (expr.kind == Expr::Kind::name && !scope_.find(builder_.dictionary, expr.source) &&
                        !value_named(builder_.dictionary, expr.source));
    if (!spelt) return compile(expr);
    return Named{Operation::block,
                 builder_.need_block(expr.kind == Expr::Kind::text ? expr.text : expr.source, at(expr))}
        .node();
}

Node ExpressionCompiler::call_builtin(const Expr& expr, const Signature& signature, bool is_statement) {
    const auto require = [&](bool sound) {
        if (!sound) throw Mistake(problem::bad_arguments, at(expr), signature.name.en, signature.example);
    };
    require(expr.parts.size() >= signature.fewest && expr.parts.size() <= signature.most);
    const bool rearranges = is_statement && signature.subject == Subject::rearranged;
    if (is_statement && signature.purity == Purity::pure && !rearranges)
        throw Mistake(problem::not_a_statement, at(expr));
    if (!is_statement && signature.purity == Purity::action)
        throw Mistake(problem::action_in_expression, at(expr), expr.source);
    if (use_ == Use::gate && signature.purity == Purity::effect)
        throw Mistake(problem::effect_in_gate, at(expr), expr.source);

    Node node{signature.operation, signature.function};
    std::vector<Node> children;
    std::span<const Expr> rest = expr.parts;
    const auto take = [&]() -> const Expr& { return std::exchange(rest, rest.subspan(1)).front(); };
    switch (signature.subject) {
        case Subject::value:
        case Subject::rearranged: break;
        case Subject::changed: children.push_back(place(take())); break;
        case Subject::block: children.push_back(block_argument(take())); break;
        case Subject::pool:
        case Subject::id:
        case Subject::stimulus:
            require(rest[0].kind == Expr::Kind::text || rest[0].kind == Expr::Kind::name);
            node.operand = subject_named(take(), signature);
            break;
        case Subject::header: require(rest[0].kind == Expr::Kind::text && is_settable_header(rest[0].text)); break;
        case Subject::typed_text: require(rest[0].kind == Expr::Kind::text); break;
        case Subject::regex: {
            children.push_back(compile(take()));
            require(rest[0].kind == Expr::Kind::text);
            const Location where = at(rest[0]);
            const Regex::Timing timing =
                builder_.dictionary.is_standard(where.file) ? builder_.standard_regexes : Regex::Timing::now;
            node.operand = builder_.add_regex(rest[0].text, where, timing);
            if (node.operand == no_id) node.operand = builder_.add_regex('/' + rest[0].text + '/', where, timing);
            require(node.operand != no_id);
            take();
            break;
        }
    }
    for (const Expr& argument : rest) children.push_back(compile(argument));
    node = builder_.node(node, children);
    return rearranges ? builder_.node({Operation::assign}, {place(expr.parts[0]), node}) : node;
}

Jump ExpressionCompiler::jump(const syntax::Target& target) {
    const auto found = std::find_if(target.readings.begin(), target.readings.end(), [&](const auto& each) {
        return each.computed || block_named(builder_.dictionary, each.name) != no_id;
    });
    const syntax::Target::Reading& reading = found == target.readings.end() ? target.readings.back() : *found;
    const Location where = line_.at(reading.name);
    const Id block = reading.computed ? no_id : builder_.need_block(reading.name, where);
    if (reading.fault) throw Mistake(*reading.fault);
    if (reading.arguments.size() > limits::arguments)
        throw Mistake(problem::bad_arguments, where, reading.name, "block(a, b)");

    Jump jump;
    jump.block = builder_.expression(
        reading.computed ? slot(reading.computed_name) : Named{Operation::block, block}.node(), where);
    for (const Expr& argument : reading.arguments) jump.arguments.push_back(expression(argument));
    if (reading.condition)
        jump.condition = ExpressionCompiler(builder_, scope_, line_, Use::gate).expression(*reading.condition);
    return jump;
}

}  // namespace kibun
