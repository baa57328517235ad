#include "compiler/declarations.h"

#include <algorithm>
#include <cmath>

#include "base/problems/blocks.h"
#include "syntax/tokens.h"
#include "text/spelling.h"

namespace kibun {
namespace {

std::optional<double> take_signed_number(Token token, std::string_view& rest, const Line& line) {
    const bool negative = token.is("-");
    if (negative || token.is("+")) token = take_token(rest, line);
    if (token.kind != Token::Kind::number) return std::nullopt;
    return negative ? -token.number : token.number;
}

std::optional<Value> take_literal(std::string_view& rest, const Line& line) {
    const Token token = take_token(rest, line);
    if (token.kind == Token::Kind::string) return token.text;
    if (const std::optional<bool> truth = truth_named(token.text)) return *truth;
    if (const std::optional<double> number = take_signed_number(token, rest, line)) return *number;
    return std::nullopt;
}

}  // namespace

void read_variable(Builder& builder, const Line& line, std::string_view text) {
    const auto malformed = [&] {
        return Mistake(problem::bad_attribute, line.where(), "var",
                       R"(@var count = 0 / @var love = 0 in 0..100 / @var name = "text")");
    };
    const Token name = take_token(text, line);
    if (name.kind != Token::Kind::name || truth_named(name.text)) throw malformed();
    Variable variable{0.0, std::nullopt, line.at(name.source)};

    // The name is declared even if the rest is wrong, so that one slip does not cost every block that uses it.
    const auto read_rest = [&] {
        Token token = take_token(text, line);
        if (token.kind == Token::Kind::end) return true;
        const std::optional<Value> initial = token.is("=") ? take_literal(text, line) : std::nullopt;
        if (!initial) return false;
        variable.initial = *initial;

        token = take_token(text, line);
        if (token.kind == Token::Kind::end) return true;
        if (token.text != "in" && token.text != "範囲") return false;
        const std::optional<double> low = take_signed_number(take_token(text, line), text, line);
        token = take_token(text, line);
        const std::optional<double> high = take_signed_number(take_token(text, line), text, line);
        const auto* number = std::get_if<double>(&*initial);
        if (number == nullptr || !low || !high || *low > *high || !(token.is("..") || token.is("~"))) return false;
        variable.range = {*low, *high};
        variable.initial = std::clamp(*number, *low, *high);
        return take_token(text, line).kind == Token::Kind::end;
    };
    bool understood = false;
    const bool unreported = builder.reporter.attempt([&] { understood = read_rest(); });
    // But a wrong guess at its kind could change what a save holds, so then it takes any value as it is.
    variable.loose = !understood;
    builder.declare_variable(name.source, std::move(variable));
    if (!understood && unreported) throw malformed();
}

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

}  // namespace kibun
