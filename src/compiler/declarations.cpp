#include "compiler/declarations.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "base/problems/blocks.h"
#include "compiler/expression_compiler.h"
#include "syntax/tokens.h"
#include "text/characters.h"
#include "text/spelling.h"

namespace kibun {
namespace {

using syntax::Attribute;
using syntax::AttributeLine;

std::optional<double> take_signed_number(Token token, std::string_view& rest, const Line& line) {
    const bool negative = token.is("-");
    if (negative || token.is("+")) token = take_token(rest, line);
    if (token.kind != Token::Kind::number) return std::nullopt;
    return negative ? -token.number : token.number;
}

/// `value`, or `number in low..high`. False if it is anything else.
bool read_first_value(const syntax::Expr& expr, Variable& variable) {
    const bool ranged = expr.kind == syntax::Expr::Kind::comparison && expr.text == "in";
    const std::optional<Value> initial = constant_in(ranged ? expr.parts[0] : expr);
    if (!initial || initial->depth() > limits::list_depth) return false;
    variable.initial = *initial;
    if (!ranged || expr.parts[1].kind != syntax::Expr::Kind::range) return !ranged;
    const Value low = constant_in(expr.parts[1].parts[0]).value_or(Value());
    const Value high = constant_in(expr.parts[1].parts[1]).value_or(Value());
    constexpr Value::Kind number = Value::Kind::number;
    if (!initial->is(number) || !low.is(number) || !high.is(number) || low.number() > high.number()) return false;
    variable.range = {low.number(), high.number()};
    variable.initial = std::clamp(initial->number(), low.number(), high.number());
    return true;
}

/// `name = value`, then perhaps `in low..high`.
void read_variable(Builder& builder, const AttributeLine& attribute) {
    const Line& line = attribute.line;
    const auto malformed = [&] {
        return Mistake(problem::bad_attribute, line.where(), attribute.known->name.en,
                       R"(@var count = 0 / @var love = 0 in 0..100 / @var name = "text" / @var diary = [])");
    };
    std::string_view text = attribute.value;
    const Token name = take_token(text, line);
    if (name.kind != Token::Kind::name || truth_named(name.text)) throw malformed();
    Variable variable{0.0, std::nullopt, line.at(name.source)};
    if (attribute.is(Attribute::temp)) variable.life = Variable::Life::scratch;

    // The name is declared even if the rest is wrong, so that one slip does not cost every block that uses it.
    bool understood = false;
    const bool unreported = builder.reporter.attempt([&] {
        const Token token = take_token(text, line);
        understood =
            token.kind == Token::Kind::end || (token.is("=") && !without_comment(text).empty() &&
                                               read_first_value(syntax::parse_expression(line, text), variable));
    });
    // But a wrong guess at its kind could change what a save holds, so then it takes any value as it is.
    variable.loose = !understood;
    builder.declare_variable(name.source, std::move(variable));
    if (!understood && unreported) throw malformed();
}

/// `name = gauge change, gauge change`. For a name that exists, only the gauges listed are retuned.
void read_stimulus(Builder& builder, const Line& line, std::string_view text) {
    const auto malformed = [&] {
        return Mistake(problem::bad_attribute, line.where(), "stimulus", "@stimulus praise = joy +0.3, valence +0.1");
    };
    const Token name = take_token(text, line);
    if (name.kind != Token::Kind::name || !take_token(text, line).is("=")) throw malformed();
    const Id known = builder.dictionary.stimulus_names.find(name.source);
    Stimulus stimulus = known == no_id ? Stimulus{std::string(name.source), {}} : builder.dictionary.stimuli[known];

    Token token;
    do {
        token = take_token(text, line);
        const std::optional<Gauge> gauge = gauge_named(token.text);
        if (!gauge) {
            NearestName nearest(token.text);
            for (const Bilingual& each : gauge_names) nearest.consider(each.en);
            throw malformed().suggesting(nearest.best());
        }
        const std::optional<double> change = take_signed_number(take_token(text, line), text, line);
        if (!change || std::abs(*change) > 2) throw malformed();
        stimulus.change[*gauge] = *change;
        token = take_token(text, line);
    } while (token.is(","));
    if (token.kind != Token::Kind::end) throw malformed();
    builder.declare_stimulus(std::move(stimulus));
}

struct FunctionText {
    std::string_view name;
    std::vector<std::string> parameters;
    std::string_view body;
};

FunctionText read_function(const AttributeLine& attribute) {
    const Found equals = find_symbol(attribute.value, '=');
    const auto head = equals ? syntax::split_brackets(trim(attribute.value.substr(0, equals.begin))) : std::nullopt;
    if (!head || !is_plain_name(head->first)) throw attribute.malformed();
    return {head->first, read_names(attribute, head->second), attribute.value.substr(equals.end)};
}

}  // namespace

std::vector<std::string> read_names(const AttributeLine& attribute, std::string_view text) {
    std::vector<std::string> names;
    for (syntax::Expr& name : syntax::parse_arguments(attribute.line, text)) {
        if (name.kind != syntax::Expr::Kind::name || truth_named(name.text) || names.size() == limits::arguments)
            throw attribute.malformed();
        names.push_back(std::move(name.text));
    }
    return names;
}

Value read_row(std::string_view text) {
    std::vector<Value> cells;
    cells.reserve(static_cast<std::size_t>(std::count(text.begin(), text.end(), '|')) + 1);
    for (Found bar; (bar = find_symbol(text, '|')); text.remove_prefix(bar.end))
        cells.emplace_back(std::string(trim(text.substr(0, bar.begin))));
    cells.emplace_back(std::string(trim(text)));
    return cells.size() == 1 ? cells.front() : Value::list(std::move(cells));
}

void declare_attribute(Builder& builder, Id block, const AttributeLine& attribute) {
    if (attribute.is(Attribute::resource)) builder.dictionary.blocks[block].resource = true;
    if (attribute.line.text.size() > limits::line_bytes || attribute.bare().empty()) return;
    if (attribute.is(Attribute::var) || attribute.is(Attribute::temp)) read_variable(builder, attribute);
    if (attribute.is(Attribute::stimulus)) read_stimulus(builder, attribute.line, attribute.value);
    if (attribute.is(Attribute::id)) builder.dictionary.ids.add(attribute.bare());
    if (attribute.is(Attribute::arguments))
        builder.block_arguments.try_emplace(block, read_names(attribute, attribute.value));
    if (attribute.is(Attribute::genres) || attribute.is(Attribute::pos))
        builder.declare_group(block, attribute.is(Attribute::genres), split(attribute.bare(), U",、|"), attribute.line);
    if (attribute.is(Attribute::function)) {
        const FunctionText function = read_function(attribute);
        builder.declare_function(function.name, {to_id(function.parameters.size()), {}, attribute.line.where()});
    }
}

void compile_function(Builder& builder, const AttributeLine& attribute) {
    // One whose declaration was refused, or has given way to the author's, is not there.
    std::vector<Function>& functions = builder.dictionary.functions;
    const Id id = builder.dictionary.function_names.find(
        trim(attribute.value.substr(0, find_symbol(attribute.value, '(').begin)));
    if (id == no_id || functions[id].where.file != attribute.line.file ||
        functions[id].where.line != attribute.line.number)
        return;
    FunctionText text = read_function(attribute);
    Scope scope{std::move(text.parameters)};
    functions[id].body = ExpressionCompiler(builder, scope, attribute.line, ExpressionCompiler::Use::gate)
                             .expression(syntax::parse_expression(attribute.line, text.body));
}

}  // namespace kibun
