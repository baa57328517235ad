// The matcher skips ahead only on Latin letters. In Japanese it tries every alternative at every place, and nearly
// always in vain. So a pattern is also read as a formula over the characters, and pairs of neighbours, that a match
// needs. `(猫|いぬ)が?すき` is
//
//   all
//     any
//       猫
//       いぬ
//     すき
//
// Each character and pair is hashed to a mark, and a text to the set of its marks. Two that share a mark only let a
// text through. So does any syntax that is not read here.
//
// tests/unit/regex_test.cpp tests it against the matcher alone.
#include "text/regex_sieve.h"

#include <bitset>
#include <optional>

#include "text/characters.h"
#include "text/fold.h"

namespace kibun {
namespace {

using Need = RegexSieve::Need;
using Needs = std::vector<Need>;

constexpr unsigned mark_bits = 11;
using Marks = std::bitset<1U << mark_bits>;

/// A character alone has 0 before it.
constexpr std::uint16_t mark_of(char32_t before, char32_t c) {
    return static_cast<std::uint16_t>((before * 0x85EBCA6BU + c) * 0x9E3779B1U >> (32 - mark_bits));
}

Needs under(Need::Kind kind, Needs needs) {
    if (needs.size() != 1) needs.insert(needs.begin(), {kind, static_cast<std::uint16_t>(needs.size())});
    return needs;
}

const Need* after(const Need* need) {
    return need + 1 + (need->kind == Need::Kind::mark ? 0 : need->operand);
}

bool is_met(const Need* need, const Marks& marks) {
    if (need->kind == Need::Kind::mark) return marks[need->operand];
    const bool decisive = need->kind == Need::Kind::any;
    for (const Need *each = need + 1, *end = after(need); each != end; each = after(each)) {
        if ((each->kind == Need::Kind::mark ? marks[each->operand] : is_met(each, marks)) == decisive) return decisive;
    }
    return !decisive;
}

class NeedReader {
public:
    explicit NeedReader(std::string_view pattern) : rest_(pattern) {}

    struct Part {
        Needs needs{};  ///< Side by side, and all of them.
        std::string required{};
    };

    std::optional<Part> read() {
        Part whole = alternatives();
        return understood_ && rest_.empty() ? std::optional(std::move(whole)) : std::nullopt;
    }

private:
    bool take(std::string_view text) {
        const bool found = rest_.starts_with(text);
        if (found) rest_.remove_prefix(text.size());
        return found;
    }
    char32_t take_char() {
        std::size_t size = 0;
        const char32_t c = rest_.empty() ? 0 : next_char(rest_, size);
        rest_.remove_prefix(size);
        return c;
    }
    void give_up() {
        understood_ = false;
        rest_ = {};
    }

    Part alternatives() {
        Part first = sequence();
        if (!rest_.starts_with('|')) return first;
        Needs branches = under(Need::Kind::all, std::move(first.needs));
        while (take("|")) {
            const Needs branch = under(Need::Kind::all, sequence().needs);
            branches.insert(branches.end(), branch.begin(), branch.end());
        }
        return {under(Need::Kind::any, std::move(branches))};
    }

    Part sequence() {
        Part whole;
        char32_t before = 0;
        std::string run;
        while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
            Part part;
            const char32_t c = atom(part);
            const Repeat repeat = take_repeat();
            if (repeat == Repeat::optional || c == 0) {
                before = 0;
                run.clear();
            }
            if (repeat == Repeat::optional) continue;
            if (c != 0) {
                // The pair says all that its first character did.
                if (before != 0 && whole.needs.back().operand == mark_of(0, before)) whole.needs.pop_back();
                part.needs.push_back({Need::Kind::mark, mark_of(before, c)});
                // Folding a whole text also joins spaces and accents, which a character alone does not show.
                is_latin(c) || is_japanese(c) ? append_char(run, c) : run.clear();
                if (run.size() > whole.required.size()) whole.required = run;
                before = repeat == Repeat::once ? c : 0;
                if (repeat != Repeat::once) run.clear();
            }
            whole.needs.insert(whole.needs.end(), part.needs.begin(), part.needs.end());
            if (part.required.size() > whole.required.size()) whole.required = part.required;
        }
        return whole;
    }

    enum class Repeat { once, several, optional };

    Repeat take_repeat() {
        Repeat repeat = Repeat::optional;
        if (take("+")) {
            repeat = Repeat::several;
        } else if (take("{")) {
            rest_.remove_prefix(std::min(rest_.find_first_not_of("0123456789,"), rest_.size()));
            if (!take("}")) give_up();
        } else if (!take("?") && !take("*")) {
            return Repeat::once;
        }
        if (!take("?")) take("+");
        return repeat;
    }

    /// Gives a plain character, folded. Anything else is 0, and what it needs goes into `part`.
    char32_t atom(Part& part) {
        const char32_t c = take_char();
        if (c == '(') part = group();
        if (c == '[') part.needs = set();
        if (c == '\\') skip_escape();
        if (c == 0 || c == '?' || c == '*' || c == '+' || c == '{') give_up();
        return std::u32string_view(U"([\\.^$").find(c) == std::u32string_view::npos ? fold_char(c) : 0;
    }

    /// Only those of one character: any other may run on.
    void skip_escape() {
        const char32_t c = take_char();
        if (is_latin(c) && std::u32string_view(U"sSdDwWbBnrt").find(c) == std::u32string_view::npos) give_up();
    }

    Part group() {
        const bool forbids = take("?!") || take("?<!");
        if (!forbids && !take("?:") && !take("?=")) take("?<=");
        Part inside = alternatives();
        if (!take(")")) give_up();
        return forbids ? Part{} : inside;
    }

    Needs set() {
        bool is_list = !take("^");
        if (rest_.starts_with(']')) give_up();
        Needs members;
        while (understood_ && !take("]")) {
            const char32_t c = take_char();
            if (c == 0 || c == '[') give_up();
            if (c == '\\') skip_escape();
            is_list = is_list && c != '\\' && c != '-';
            members.push_back({Need::Kind::mark, mark_of(0, fold_char(c))});
        }
        return is_list ? under(Need::Kind::any, std::move(members)) : Needs{};
    }

    std::string_view rest_;
    bool understood_ = true;
};

}  // namespace

RegexSieve::RegexSieve(std::string_view pattern) {
    std::optional<NeedReader::Part> whole = NeedReader(pattern).read();
    if (!whole || whole->needs.empty()) return;
    needs_ = under(Need::Kind::all, std::move(whole->needs));
    required_ = std::move(whole->required);
}

bool RegexSieve::lets_through(std::string_view text) const {
    if (needs_.empty()) return true;
    Marks marks;
    char32_t before = 0;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = fold_char(next_char(text, position));
        marks[mark_of(0, c)] = marks[mark_of(before, c)] = true;
        before = c;
    }
    return is_met(needs_.data(), marks);
}

}  // namespace kibun
