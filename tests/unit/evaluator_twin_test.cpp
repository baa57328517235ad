// The evaluator against a plain one that walks the syntax tree, on random statements.
//
// The twin knows whole numbers and flat lists of them. It has no limits, folding or sharing, and it changes lists in
// place.
#include <algorithm>
#include <numeric>
#include <random>

#include "support/catch.h"
#include "support/test_ghost.h"
#include "syntax/expression.h"

namespace kibun::test {
namespace {

class PlainEvaluator {
public:
    /// A number is a list of one.
    using Numbers = std::vector<long long>;
    using Expr = syntax::Expr;

    std::map<std::string, Numbers> names{{"x", {3}}, {"y", {-2}}, {"l", {1, 2, 3}}, {"m", {}}};

    Numbers value(const Expr& expr) {
        using enum Expr::Kind;
        const std::vector<Expr>& parts = expr.parts;
        const auto holds = [&](const Expr& part) { return one(part) != 0; };
        Numbers result;
        switch (expr.kind) {
            case number: return {static_cast<long long>(expr.number)};
            case name: return names.at(expr.text);
            case negative: return {-one(parts[0])};
            case opposite: return {holds(parts[0]) ? 0 : 1};
            case all: return {std::all_of(parts.begin(), parts.end(), holds) ? 1 : 0};
            case any: return {std::any_of(parts.begin(), parts.end(), holds) ? 1 : 0};
            case comparison: return {compares(expr.text, one(parts[0]), value(parts[1])) ? 1 : 0};
            case call: return called(expr.text, parts);
            case index: return {item(value(parts[0]), one(parts[1]))};
            case conditional: return holds(parts[1]) ? value(parts[0]) : result;
            case assignment: return names[parts[0].text] = {joined(parts[1].joiner, one(parts[0]), one(parts[1]))};
            case range:
                for (long long each = one(parts[0]); each <= one(parts[1]); ++each) result.push_back(each);
                return result;
            case selection:
                for (const long long each : value(parts[1])) {
                    names[parts[0].text] = {each};
                    if (holds(parts[3])) result.push_back(one(parts[2]));
                }
                return result;
            case chain:
                result = {0};
                for (const Expr& part : parts) result[0] = joined(part.joiner, result[0], one(part));
                return result;
            default:
                for (const Expr& part : parts) result.push_back(one(part));
                return result;
        }
    }

    void run(const Expr& statement) {
        if (statement.kind == Expr::Kind::assignment &&
            (statement.parts[0].text == "l" || statement.parts[0].text == "m")) {
            names[statement.parts[0].text] = value(statement.parts[1]);
        } else {
            value(statement);
        }
    }

private:
    long long one(const Expr& expr) { return value(expr).at(0); }

    static long long item(const Numbers& list, long long position) {
        const auto size = static_cast<long long>(list.size());
        return position < -size || position >= size ? 0 : list[static_cast<std::size_t>((position + size) % size)];
    }

    static long long joined(char joiner, long long a, long long b) {
        if (joiner == '%') return (a % b + b) % b;
        return joiner == '+' ? a + b : joiner == '-' ? a - b : joiner == '*' ? a * b : b;
    }

    static bool compares(const std::string& how, long long a, const Numbers& b) {
        if (how.ends_with("in")) return (std::count(b.begin(), b.end(), a) > 0) == (how == "in");
        return how == "<" ? a < b[0] : how == ">=" ? a >= b[0] : (a == b[0]) == (how == "==");
    }

    Numbers called(const std::string& function, const std::vector<Expr>& arguments) {
        if (function == "if") return value(arguments[one(arguments[0]) != 0 ? 1 : 2]);
        if (function == "minus") return {one(arguments[0]) - one(arguments[1])};
        Numbers list = value(arguments[0]);
        if (function == "length") return {static_cast<long long>(list.size())};
        if (function == "sum") return {std::accumulate(list.begin(), list.end(), 0LL)};
        if (function == "sort") std::sort(list.begin(), list.end());
        if (function == "reverse") std::reverse(list.begin(), list.end());
        if (function != "push") return list;
        list.push_back(one(arguments[1]));
        return names[arguments[0].text] = list;
    }
};

/// Writes well-typed statements from templates, in which N is a number, L a list, C a condition and E the loop's name.
class StatementWriter {
public:
    std::string statement() {
        return filled(any_of({"x = (N) % 50", "y += (N) % 7", "l = L", "m = L", "push(l, (N) % 9)", "x -= 1 if C"}), 4);
    }

private:
    std::string any_of(const Strings& all) { return all[random_() % all.size()]; }

    std::string filled(const std::string& shape, int depth) {
        std::string text;
        const std::string loop = 'e' + std::to_string(depth);
        for (const char c : shape) {
            if (c == 'N') {
                text += filled(depth <= 0 ? any_of({"x", "y", "0", "1", "2", "7"})
                                          : any_of({"x", "N + N", "N - N * (N)", "(N) % 5", "-(N)", "if(C, N, N)",
                                                    "length(L)", "sum(L)", "((L)[(N) % 9 - 4] + 0)", "minus(N, N)"}),
                               depth - 1);
            } else if (c == 'L') {
                text += filled(depth <= 0 ? any_of({"l", "m", "[]"})
                                          : any_of({"l", "[(N) % 9, x]", "(1..(N) % 6)", "sort(L)", "reverse(L)",
                                                    "[(E * (N)) % 11 for E in L if E != N]"}),
                               depth - 1);
            } else if (c == 'C') {
                text += filled(depth <= 0 ? "x < 20"
                                          : any_of({"N < N", "N >= N", "N == N", "not C", "C and C", "C or C and C",
                                                    "N in L", "N not in L", "N in 0..(N) % 9"}),
                               depth - 1);
            } else {
                text += c == 'E' ? loop : std::string(1, c);
            }
        }
        return text;
    }

    std::mt19937 random_{Catch::rngSeed() + 1};
};

TEST_CASE("the evaluator agrees with a plain walk of the syntax tree") {
    StatementWriter writer;
    Strings statements(400);
    std::string blocks = R"(
# variables
@var x = 3
@var y = -2
@var l = [1, 2, 3]
@var m = []
@fn minus(a, b) = a - b
)";
    for (std::size_t number = 0; number < statements.size(); ++number)
        blocks += "# On" + std::to_string(number) + "\n@do " + (statements[number] = writer.statement()) + '\n';
    TestGhost ghost(blocks.c_str());
    REQUIRE(ghost.problems().empty());

    PlainEvaluator twin;
    for (std::size_t number = 0; number < statements.size(); ++number) {
        CAPTURE(statements[number]);
        REQUIRE(ghost.get("On" + std::to_string(number)).header("ErrorDescription").empty());
        Line line;
        line.whole = line.text = statements[number];
        twin.run(syntax::parse_statements(line, line.text).parts.at(0));
        for (const char* name : {"x", "y", "l", "m"}) {
            std::string expected;
            for (const long long each : twin.names[name])
                expected += (expected.empty() ? "" : ", ") + std::to_string(each);
            REQUIRE(ghost.variable(name) == expected);
        }
    }
}

}  // namespace
}  // namespace kibun::test
