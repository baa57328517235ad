#include "compiler/expression_parser.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "base/problems/affect.h"
#include "base/problems/blocks.h"
#include "base/problems/expressions.h"
#include "syntax/tokens.h"
#include "text/spelling.h"

namespace kibun {
namespace {

enum Precedence { any_level, or_level, and_level, not_level, comparison_level, sum_level, product_level, sign_level };

struct Operator {
    std::string_view symbol;
    Code code;
    int level;
};

constexpr std::array<Operator, 15> binary_operators{{
    {"||", Code::or_jump, or_level},
    {"&&", Code::and_jump, and_level},
    {"==", Code::equal, comparison_level},
    {"=", Code::equal, comparison_level},  // Nobody means to assign inside a condition.
    {"!=", Code::not_equal, comparison_level},
    {">", Code::greater, comparison_level},
    {">=", Code::greater_equal, comparison_level},
    {"<", Code::less, comparison_level},
    {"<=", Code::less_equal, comparison_level},
    {"contains", Code::contains, comparison_level},
    {"+", Code::add, sum_level},
    {"-", Code::subtract, sum_level},
    {"*", Code::multiply, product_level},
    {"/", Code::divide, product_level},
    {"%", Code::modulo, product_level},
}};

struct Function {
    Bilingual name;
    Code code;
    Id fewest;
    Id most;
    std::string_view example;
};

constexpr std::array<Function, 19> functions{{
    {{"乱数", "random"}, Code::random, 1, 2, "random(6), random(1, 6)"},
    {{"最小", "min"}, Code::min, 2, 16, "min(a, b)"},
    {{"最大", "max"}, Code::max, 2, 16, "max(a, b)"},
    {{"絶対値", "abs"}, Code::abs, 1, 1, "abs(senti)"},
    {{"切り捨て", "floor"}, Code::floor, 1, 1, "floor(a / 2)"},
    {{"四捨五入", "round"}, Code::round, 1, 1, "round(a / 2)"},
    {{"文字数", "length"}, Code::length, 1, 1, "length(input)"},
    {{"数値", "number"}, Code::number, 1, 2, "number(input), number(input, -1)"},
    {{"場合", "if"}, Code::choose, 3, 3, R"(if(hour < 12, "AM", "PM"))"},
    {{"置換", "replace"}, Code::replace, 3, 3, R"(replace(input, "a", "b"))"},
    {{"いる", "present"}, Code::present, 0, 1, R"(present(), present("name"))"},
    {{"さおり", "saori"}, Code::saori, 1, 64, R"(saori("saori/module.dll", "argument"))"},
    {{"さおりの値", "saori_value"}, Code::saori_value, 1, 1, "saori_value(0)"},
    {{"単語", "word"}, Code::word, 1, 1, R"(word("genre"))"},
    {{"聞いた単語", "heard"}, Code::heard, 1, 1, R"(heard("genre"))"},
    {{"有効か", "active"}, Code::active, 1, 1, R"(active("id"))"},
    {{"有効", "enable"}, Code::enable, 1, 1, R"(enable("id"))"},
    {{"無効", "disable"}, Code::disable, 1, 1, R"(disable("id"))"},
    {{"感じる", "feel"}, Code::feel, 1, 2, R"(feel("pain"), feel("success", "what happened"))"},
}};

bool is_action(Code code) {
    return code >= Code::store_variable;
}

class ExpressionParser {
public:
    ExpressionParser(Builder& builder, const Line& line, std::string_view text)
        : builder_(builder), line_(line), rest_(text), result_{{}, line.at(text)} {
        advance();
    }

    Expression expression() {
        binary(any_level);
        return finish();
    }

    Expression statements() {
        do {
            statement();
        } while (accept(";") && token_.kind != Token::Kind::end);
        return finish();
    }

private:
    [[nodiscard]] Location at(const Token& token) const { return line_.at(token.source); }
    void emit(Code code, Id operand = 0) { result_.ops.push_back({code, operand}); }
    Token advance() { return std::exchange(token_, take_token(rest_, line_)); }

    bool accept(std::string_view symbol) {
        if (!token_.is(symbol)) return false;
        advance();
        return true;
    }

    [[nodiscard]] Mistake unexpected() const {
        if (token_.kind == Token::Kind::end) return {problem::incomplete_expression, at(token_)};
        return {problem::unexpected_token, at(token_), token_.source};
    }

    Expression finish() {
        if (token_.kind != Token::Kind::end) throw unexpected();
        return std::move(result_);
    }

    void statement() {
        if (token_.kind != Token::Kind::name) throw unexpected();
        const Token name = advance();
        if (token_.is("(")) {
            const Code code = call(name);
            if (!is_action(code) && code != Code::saori) throw Mistake(problem::not_a_statement, at(name));
            return;
        }
        const Op target = builder_.variable_named(name.source, at(name));
        const auto builtin = static_cast<Builtin>(target.operand);
        if (target.code != Code::variable && !(target.code == Code::builtin && is_assignable(builtin))) {
            throw Mistake(problem::read_only, at(name), name.source);
        }
        if (accept("=")) {
            binary(any_level);
        } else {
            const auto* const change =
                std::find_if(binary_operators.begin(), binary_operators.end(), [&](const Operator& each) {
                    return each.level >= sum_level && token_.is(std::string(each.symbol) + "=");
                });
            if (change == binary_operators.end()) throw Mistake(problem::not_a_statement, at(name));
            advance();
            result_.ops.push_back(target);
            binary(any_level);
            emit(change->code);
        }
        emit(target.code == Code::variable ? Code::store_variable : Code::store_builtin, target.operand);
    }

    /// An operand and every operator after it that binds tighter than `level`.
    void binary(int level) {
        // Each bracket may pass through a few levels of precedence on its way down.
        if (++depth_ > limits::nesting * 2) throw Mistake(problem::expression_too_deep, at(token_));
        unary();
        for (bool compared = false;;) {
            const auto* const found = std::find_if(binary_operators.begin(), binary_operators.end(),
                                                   [&](const Operator& each) { return token_.is(each.symbol); });
            if (found == binary_operators.end() || found->level <= level) break;
            if (compared && found->level == comparison_level) throw Mistake(problem::chained_comparison, at(token_));
            compared = found->level == comparison_level;
            advance();

            const bool jumps = found->level <= and_level;
            const std::size_t jump = result_.ops.size();
            if (jumps) emit(found->code);
            binary(found->level);
            if (jumps) result_.ops[jump].operand = to_id(result_.ops.size());
            emit(jumps ? Code::to_truth : found->code);
        }
        --depth_;
    }

    void unary() {
        if (accept("!")) {
            binary(not_level);
            emit(Code::logical_not);
        } else if (accept("-")) {
            binary(sign_level);
            emit(Code::negate);
        } else if (accept("+")) {
            binary(sign_level);
        } else if (accept("(")) {
            binary(any_level);
            if (!accept(")")) throw unexpected();
        } else if (accept("$")) {
            // `@if ${visits} > 3` can only mean the variable.
            if (!accept("{")) throw unexpected();
            binary(any_level);
            if (!accept("}")) throw unexpected();
        } else {
            operand();
        }
    }

    void operand() {
        if (token_.kind == Token::Kind::symbol || token_.kind == Token::Kind::end) throw unexpected();
        const Token token = advance();
        if (token.kind == Token::Kind::number) {
            emit(Code::constant, builder_.add_constant(token.number));
        } else if (token.kind == Token::Kind::string) {
            emit(Code::constant, builder_.add_constant(token.text));
        } else if (token_.is("(")) {
            if (is_action(call(token))) throw Mistake(problem::action_in_expression, at(token), token.source);
        } else if (const std::optional<bool> truth = truth_named(token.text)) {
            emit(Code::constant, builder_.add_constant(*truth));
        } else {
            result_.ops.push_back(builder_.value_named(token.source, at(token)));
        }
    }

    [[nodiscard]] const Function& function_named(const Token& name) const {
        NearestName nearest(name.text);
        std::string all;
        for (const Function& function : functions) {
            if (name.text == function.name.en || name.text == function.name.ja) return function;
        }
        for (const Function& function : functions) {
            nearest.consider(function.name.en);
            all += (all.empty() ? "" : ", ") + std::string(function.name.en);
        }
        throw Mistake(problem::unknown_function, at(name), name.source, all).suggesting(nearest.best());
    }

    /// The id, pool or stimulus that a function takes by name. It is looked up now, so a misspelling is an error.
    Id named_argument(const Function& function) {
        if (token_.kind != Token::Kind::string && token_.kind != Token::Kind::name) {
            throw Mistake(problem::bad_arguments, at(token_), function.name.en, function.example);
        }
        const Token token = advance();
        const std::string_view name = token.kind == Token::Kind::string ? token.text : token.source;
        const Dictionary& dictionary = builder_.dictionary;
        const bool word = function.code == Code::word || function.code == Code::heard;
        const bool feel = function.code == Code::feel;
        const Names& names = word ? dictionary.words.genres : feel ? dictionary.stimulus_names : dictionary.ids;
        const Id id = word ? builder_.pool_named(name) : names.find(name);
        if (id != no_id) return id;
        const Problem& unknown = word ? problem::unknown_name : feel ? problem::unknown_stimulus : problem::unknown_id;
        throw Mistake(unknown, at(token), name).suggesting(nearest_in(names, name, builder_.reporter));
    }

    /// Only a string as typed will do, so that outside text never chooses the code that is loaded.
    void module_path(const Function& function) {
        if (token_.kind != Token::Kind::string) {
            throw Mistake(problem::bad_arguments, at(token_), function.name.en, function.example);
        }
        emit(Code::constant, builder_.add_constant(advance().text));
    }

    /// `if` runs only the branch that it gives.
    void branches(const Token& name, const Function& function) {
        const auto argument = [&](std::string_view closer) {
            if (!token_.is(")")) {
                binary(any_level);
                if (accept(closer)) return;
            }
            if (!token_.is(")") && !token_.is(",")) throw unexpected();
            throw Mistake(problem::bad_arguments, at(name), function.name.en, function.example);
        };
        argument(",");
        const std::size_t choice = result_.ops.size();
        emit(Code::choose);
        argument(",");
        const std::size_t jump = result_.ops.size();
        emit(Code::jump);
        result_.ops[choice].operand = to_id(result_.ops.size());
        argument(")");
        result_.ops[jump].operand = to_id(result_.ops.size());
    }

    Code call(const Token& name) {
        const Function& function = function_named(name);
        const bool by_name = function.code <= Code::word || is_action(function.code);
        advance();
        if (function.code == Code::choose) {
            branches(name, function);
            return function.code;
        }
        Id count = 0;
        Id named = no_id;
        while (!accept(")")) {
            if (count > 0 && !accept(",")) throw unexpected();
            if (count++ == 0 && by_name) {
                named = named_argument(function);
            } else if (count == 1 && function.code == Code::saori) {
                module_path(function);
            } else {
                binary(any_level);
            }
        }
        if (count < function.fewest || count > function.most) {
            throw Mistake(problem::bad_arguments, at(name), function.name.en, function.example);
        }
        if (function.code == Code::feel && count == 1) emit(Code::constant, builder_.add_constant(std::string()));
        emit(function.code, by_name ? named : count);
        return function.code;
    }

    Builder& builder_;
    const Line& line_;
    std::string_view rest_;
    Token token_;
    Expression result_;
    int depth_ = 0;
};

}  // namespace

Expression parse_expression(Builder& builder, const Line& line, std::string_view text) {
    return ExpressionParser(builder, line, text).expression();
}

Expression parse_statements(Builder& builder, const Line& line, std::string_view text) {
    return ExpressionParser(builder, line, text).statements();
}

}  // namespace kibun
