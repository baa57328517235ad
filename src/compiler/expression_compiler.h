// The syntax of expressions to nodes, with every name resolved. All of it throws Mistake.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/builder.h"
#include "dictionary/functions.h"
#include "syntax/target.h"

namespace kibun {

/// The names that one variant or function has for itself. They hide every other meaning.
struct Scope {
    std::vector<std::string> arguments{};  ///< Folded, like the locals.
    std::vector<std::string> locals{};
    /// The `as` names that it has given so far.
    std::vector<Id> aliases{};
    /// Whether anything in it has read `heard_act` or its kin.
    bool hears = false;

    Id add_local(std::string folded);
    [[nodiscard]] std::optional<Named> find(const Dictionary& dictionary, std::string_view name) const;
};

/// The value of a literal: a number, text, a truth, or a list or map of those.
std::optional<Value> constant_in(const syntax::Expr& expr);

class ExpressionCompiler {
public:
    enum class Use : std::uint8_t { gate, value };

    ExpressionCompiler(Builder& builder, Scope& scope, const Line& line, Use use)
        : builder_(builder), scope_(scope), line_(line), use_(use) {}

    Node compile(const syntax::Expr& expr);
    Node statement(const syntax::Expr& expr);
    /// `compile`, placed where the text begins.
    Expression expression(const syntax::Expr& expr) { return builder_.expression(compile(expr), at(expr)); }

    /// By the first of its readings that names a block.
    Jump jump(const syntax::Target& target);
    /// The block that this calls, if it is `block(arguments)` and no function has that name; else `no_id`.
    [[nodiscard]] Id block_called(const syntax::Expr& expr) const;

private:
    [[nodiscard]] Location at(const syntax::Expr& expr) const { return line_.at(expr.source); }
    Node with_parts(Node parent, const syntax::Expr& expr);
    Node name(const syntax::Expr& expr);
    Node slot(const syntax::Expr& inside);
    Node selection(const syntax::Expr& expr);
    Node comparison(const syntax::Expr& expr);
    Node place(const syntax::Expr& expr);
    Node call(const syntax::Expr& expr, bool is_statement);
    Node call_builtin(const syntax::Expr& expr, const Signature& signature, bool is_statement);
    Node speech_of(Id block, const syntax::Expr& expr, std::span<const syntax::Expr> arguments);
    Node block_argument(const syntax::Expr& expr);
    Id subject_named(const syntax::Expr& expr, const Signature& signature);
    [[nodiscard]] Id own_function(const syntax::Expr& expr) const;

    Builder& builder_;
    Scope& scope_;
    const Line& line_;
    Use use_;
};

}  // namespace kibun
