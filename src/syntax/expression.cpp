// Precedence climbing: `binary(level)` reads an operand, and then every operator that binds tighter than `level`.
#include "syntax/expression.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.h"
#include "base/problems/expressions.h"
#include "syntax/tokens.h"
#include "text/calendar.h"

namespace kibun::syntax {
namespace {

enum Level : int {
    any_level,
    or_level,
    and_level,
    not_level,
    comparison_level,
    range_level,
    join_level,
    sum_level,
    product_level,
    sign_level,
};

struct Operator {
    std::string_view symbol;
    Expr::Kind kind;
    Level level;
};

constexpr std::array<Operator, 20> operators{{
    {"||", Expr::Kind::any, or_level},
    {"&&", Expr::Kind::all, and_level},
    {"==", Expr::Kind::comparison, comparison_level},
    {"=", Expr::Kind::comparison, comparison_level},  // Nobody means to assign inside a condition.
    {"!=", Expr::Kind::comparison, comparison_level},
    {">", Expr::Kind::comparison, comparison_level},
    {">=", Expr::Kind::comparison, comparison_level},
    {"<", Expr::Kind::comparison, comparison_level},
    {"<=", Expr::Kind::comparison, comparison_level},
    {"contains", Expr::Kind::comparison, comparison_level},
    {"in", Expr::Kind::comparison, comparison_level},
    {"!", Expr::Kind::comparison, comparison_level},  // `not in`.
    {"..", Expr::Kind::range, range_level},
    {"~", Expr::Kind::range, range_level},
    {"&", Expr::Kind::chain, join_level},
    {"+", Expr::Kind::chain, sum_level},
    {"-", Expr::Kind::chain, sum_level},
    {"*", Expr::Kind::chain, product_level},
    {"/", Expr::Kind::chain, product_level},
    {"%", Expr::Kind::chain, product_level},
}};

class ExpressionParser {
public:
    ExpressionParser(const Line& line, std::string_view text) : line_(line), rest_(text), last_(text.substr(0, 0)) {
        token_ = take_token(rest_, line_);
    }

    Expr expression() { return finish(binary(any_level)); }

    Expr statements() {
        Expr all{Expr::Kind::sequence, token_.source};
        do {
            all.parts.push_back(statement());
        } while (accept(";") && token_.kind != Token::Kind::end);
        return finish(closed(std::move(all)));
    }

    std::vector<Expr> arguments() {
        Expr all;
        while (token_.kind != Token::Kind::end && (all.parts.empty() || accept(",")))
            all.parts.push_back(binary(any_level));
        return finish(std::move(all)).parts;
    }

private:
    Token advance() {
        last_ = token_.source;
        return std::exchange(token_, take_token(rest_, line_));
    }

    bool accept(std::string_view symbol) {
        if (!token_.is(symbol)) return false;
        advance();
        return true;
    }

    bool accept_word(bool (*is_word)(std::string_view)) {
        if (token_.kind != Token::Kind::name || !is_word(token_.text)) return false;
        advance();
        return true;
    }

    void expect(std::string_view symbol) {
        if (!accept(symbol)) throw unexpected();
    }

    [[nodiscard]] Mistake unexpected() const {
        if (token_.kind == Token::Kind::end) return {problem::incomplete_expression, line_.at(token_.source)};
        return {problem::unexpected_token, line_.at(token_.source), token_.source};
    }

    [[nodiscard]] Expr finish(Expr whole) const {
        if (token_.kind != Token::Kind::end) throw unexpected();
        return whole;
    }

    /// Stretches its source to the last token that was read.
    [[nodiscard]] Expr closed(Expr expr) const {
        expr.source = {expr.source.data(), static_cast<std::size_t>(last_.data() + last_.size() - expr.source.data())};
        return expr;
    }

    static Expr around(Expr::Kind kind, Expr first) {
        Expr outer{kind, first.source};
        outer.parts.reserve(2);
        outer.parts.push_back(std::move(first));
        return outer;
    }

    [[nodiscard]] Expr pair_of(Expr::Kind kind, Expr first, Expr second) const {
        Expr outer = around(kind, std::move(first));
        outer.parts.push_back(std::move(second));
        return closed(std::move(outer));
    }

    void descend() {
        // Each bracket may pass through a few levels of precedence on its way down.
        if (++depth_ > limits::nesting * 2) throw Mistake(problem::expression_too_deep, line_.at(token_.source));
    }

    Expr statement() {
        if (token_.kind != Token::Kind::name) throw unexpected();
        Expr result = postfix(operand());
        const bool changes = token_.kind == Token::Kind::symbol && token_.text.size() == 2 && token_.text[1] == '=' &&
                             std::string_view("+-*/&").find(token_.text[0]) != std::string_view::npos;
        if (changes || token_.is("=")) {
            const char joiner = advance().text[0];
            Expr value = binary(any_level);
            value.joiner = changes ? joiner : '\0';
            result = pair_of(Expr::Kind::assignment, std::move(result), std::move(value));
        } else if (result.kind != Expr::Kind::call) {
            throw Mistake(problem::not_a_statement, line_.at(result.source));
        }
        if (!accept_word(is_if)) return result;
        Expr condition = binary(any_level);
        return pair_of(Expr::Kind::conditional, std::move(result), std::move(condition));
    }

    [[nodiscard]] const Operator* next_operator() const {
        const bool within = token_.kind == Token::Kind::name && is_in(token_.text);
        const auto* const found = std::find_if(operators.begin(), operators.end(), [&](const Operator& each) {
            return within ? each.symbol == "in" : token_.is(each.symbol);
        });
        return found == operators.end() ? nullptr : found;
    }

    Expr binary(Level level) {
        descend();
        Expr left = unary();
        Level open = any_level;
        for (const Operator* next = nullptr; (next = next_operator()) != nullptr && next->level > level;) {
            const bool takes_two = next->kind == Expr::Kind::comparison || next->kind == Expr::Kind::range;
            if (takes_two && open == next->level) throw Mistake(problem::chained_comparison, line_.at(token_.source));
            const std::string_view symbol = advance().source;
            if (next->symbol == "!" && !accept_word(is_in))
                throw Mistake(problem::unexpected_token, line_.at(symbol), symbol);
            if (std::exchange(open, next->level) != next->level) left = around(next->kind, std::move(left));
            if (next->kind == Expr::Kind::comparison) left.text = next->symbol == "!" ? "!in" : next->symbol;
            left.parts.push_back(binary(next->level));
            if (next->kind == Expr::Kind::chain) left.parts.back().joiner = next->symbol[0];
            left = closed(std::move(left));
        }
        --depth_;
        return left;
    }

    Expr unary() {
        const std::string_view start = token_.source;
        if (accept("+")) return binary(sign_level);
        const bool opposite = accept("!");
        if (!opposite && !accept("-")) return postfix(operand());
        Expr outer =
            around(opposite ? Expr::Kind::opposite : Expr::Kind::negative, binary(opposite ? not_level : sign_level));
        outer.source = start;
        return closed(std::move(outer));
    }

    Expr postfix(Expr inner) {
        const int depth = depth_;
        while (accept("[")) {
            descend();
            Expr position = binary(any_level);
            expect("]");
            inner = pair_of(Expr::Kind::index, std::move(inner), std::move(position));
        }
        depth_ = depth;
        return inner;
    }

    /// `(n)m` and `${n}分` are so many minutes.
    Expr with_unit(Expr amount) {
        const std::optional<Time> unit =
            token_.kind == Token::Kind::name ? parse_duration('1' + token_.text) : std::nullopt;
        if (!unit) return amount;
        Expr seconds{Expr::Kind::number, advance().source, {}, static_cast<double>(*unit), {}, '*'};
        return pair_of(Expr::Kind::chain, std::move(amount), std::move(seconds));
    }

    void read_items(Expr& outer, std::string_view closer) {
        while (!accept(closer)) {
            if (!outer.parts.empty()) expect(",");
            outer.parts.push_back(binary(any_level));
            if (outer.kind != Expr::Kind::map) continue;
            expect(":");
            outer.parts.push_back(binary(any_level));
        }
    }

    Expr list(std::string_view start) {
        Expr outer{Expr::Kind::list, start};
        if (!token_.is("]")) outer.parts.push_back(binary(any_level));
        if (!accept_word([](std::string_view word) { return word == "for" || word == "各"; })) {
            read_items(outer, "]");
            return closed(std::move(outer));
        }
        if (token_.kind != Token::Kind::name) throw unexpected();
        Expr selection{Expr::Kind::selection, start};
        selection.parts.push_back({Expr::Kind::name, token_.source, token_.text});
        advance();
        if (!accept_word(is_in)) throw unexpected();
        selection.parts.push_back(binary(any_level));
        selection.parts.push_back(std::move(outer.parts.front()));
        if (accept_word(is_if)) selection.parts.push_back(binary(any_level));
        expect("]");
        return closed(std::move(selection));
    }

    Expr bracketed() {
        const std::string_view start = token_.source;
        if (accept("[")) return list(start);
        if (accept("{")) {
            Expr map{Expr::Kind::map, start};
            read_items(map, "}");
            return closed(std::move(map));
        }
        const bool slot = accept("$");
        expect(slot ? "{" : "(");
        Expr inner = binary(any_level);
        expect(slot ? "}" : ")");
        if (!slot) return with_unit(std::move(inner));
        Expr outer = around(Expr::Kind::slot, std::move(inner));
        outer.source = start;
        return with_unit(closed(std::move(outer)));
    }

    Expr operand() {
        if (token_.kind == Token::Kind::symbol || token_.kind == Token::Kind::end) return bracketed();
        Token token = advance();
        if (token.kind == Token::Kind::number) return {Expr::Kind::number, token.source, {}, token.number};
        if (token.kind == Token::Kind::string) return {Expr::Kind::text, token.source, std::move(token.text)};
        Expr named{accept("(") ? Expr::Kind::call : Expr::Kind::name, token.source, std::move(token.text)};
        if (named.kind == Expr::Kind::call) read_items(named, ")");
        return named;
    }

    const Line& line_;
    std::string_view rest_;
    std::string_view last_;
    Token token_;
    int depth_ = 0;
};

}  // namespace

bool is_if(std::string_view folded) {
    return folded == "if" || folded == "もし" || folded == "条件";
}

bool is_in(std::string_view folded) {
    return folded == "in" || folded == "範囲" || folded == "の中";
}

Expr parse_expression(const Line& line, std::string_view text) {
    return ExpressionParser(line, text).expression();
}

Expr parse_statements(const Line& line, std::string_view text) {
    return ExpressionParser(line, text).statements();
}

std::vector<Expr> parse_arguments(const Line& line, std::string_view text) {
    return ExpressionParser(line, text).arguments();
}

}  // namespace kibun::syntax
