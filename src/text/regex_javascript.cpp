// The two syntaxes look alike and differ in many small ways: `\A`, `\h`, `[[:alpha:]]` and `a{,2}` are plain text in
// JavaScript, `[]` matches nothing, `$` and `.` mind other line ends, and a reference to a group that took no part
// matches. So nothing is passed through: every character is written as `\x{…}` and every construct is spelt out.
//
// The matcher can look behind only by a fixed length. `(?<=a|bc)` becomes `(?:(?<=a)|(?<=bc))`, and `(?<!a|bc)` becomes
// `(?:(?<!a)(?<!bc))`. Any other look-behind of varying length is refused as unsupported.
#include "text/regex_javascript.h"

#include <optional>

#include "text/characters.h"
#include "text/regex.h"
#include "text/strings.h"
#include "text/unicode_properties.h"

namespace kibun {
namespace {

class JavascriptTranslator {
public:
    JavascriptTranslator(std::string_view pattern, std::string_view flags, int most_groups)
        : rest_(pattern), flags_(flags), groups_left_(most_groups) {}

    std::string translate() {
        const std::string body = alternatives("|").text;
        if (!rest_.empty()) throw RegexError(Cause::parenthesis);
        return has_flag('y') ? "\\A(?:" + body + ')' : body;
    }

private:
    using Cause = RegexError::Cause;
    static constexpr std::string_view line_ends = R"(\n\r\x{2028}\x{2029})";

    struct Part {
        std::string text;
        std::optional<std::size_t> width = 1;  ///< In characters, if it is fixed.
        std::optional<char32_t> character{};   ///< If it is one plain character.
    };

    static Part plain(char32_t c) { return {"\\x{" + to_hex(c, 6) + '}', 1, c}; }

    [[nodiscard]] bool has_flag(char flag) const { return flags_.find(flag) != std::string_view::npos; }
    bool take(std::string_view text) {
        const bool found = rest_.starts_with(text);
        if (found) rest_.remove_prefix(text.size());
        return found;
    }
    char32_t take_char(Cause if_none) {
        if (rest_.empty()) throw RegexError(if_none);
        std::size_t size = 0;
        const char32_t c = next_char(rest_, size);
        rest_.remove_prefix(size);
        return c;
    }
    std::string take_until(char end) {
        const std::size_t size = rest_.find(end);
        if (size == std::string_view::npos) throw RegexError(Cause::escape);
        std::string text(rest_.substr(0, size));
        rest_.remove_prefix(size + 1);
        return text;
    }
    std::optional<char32_t> take_hex(std::size_t digits) {
        const std::optional<std::uint64_t> code =
            rest_.size() < digits ? std::nullopt : parse_hex(rest_.substr(0, digits));
        if (code) rest_.remove_prefix(digits);
        return code ? std::optional(static_cast<char32_t>(*code)) : std::nullopt;
    }

    Part alternatives(std::string_view between, bool looks_behind = false) {
        Part whole{{}, 0};
        for (bool first = true; first || take("|"); first = false) {
            Part branch{{}, 0};
            while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
                const Part part = repeated(atom());
                branch.text += part.text;
                branch.width = branch.width && part.width ? std::optional(*branch.width + *part.width) : std::nullopt;
            }
            if (looks_behind && !branch.width) throw RegexError(Cause::look_behind);
            whole.text.append(first ? "" : between) += branch.text;
            whole.width = first || whole.width == branch.width ? branch.width : std::nullopt;
        }
        return whole;
    }

    /// The size of the `*`, `+`, `?` or `{1,2}` that comes next, or 0.
    [[nodiscard]] std::size_t repeat_size() const {
        if (rest_.find_first_of("*+?") == 0) return 1;
        if (!rest_.starts_with('{') || !is_digit(char_at(rest_, 1))) return 0;
        std::size_t end = rest_.find_first_not_of("0123456789", 1);
        if (char_at(rest_, end) == ',') end = rest_.find_first_not_of("0123456789", end + 1);
        return char_at(rest_, end) == '}' ? end + 1 : 0;
    }

    Part repeated(Part part) {
        const std::string_view repeat = rest_.substr(0, repeat_size());
        if (repeat.empty()) return part;
        rest_.remove_prefix(repeat.size());
        part.text.append(repeat) += take("?") ? "?" : "";
        const bool counted = repeat.size() > 1 && repeat.find(',') == std::string_view::npos;
        const int count = counted ? parse_integer(repeat.substr(1, repeat.size() - 2)).value_or(-1) : -1;
        constexpr std::size_t widest = 1000;
        const bool fixed = part.width && *part.width <= widest && static_cast<std::size_t>(count) <= widest;
        part.width = fixed ? std::optional(*part.width * static_cast<std::size_t>(count)) : std::nullopt;
        return part;
    }

    Part atom() {
        if (repeat_size() > 0) throw RegexError(Cause::repeat);
        const std::string not_end = "[^" + std::string(line_ends) + ']';
        if (take("^")) return {has_flag('m') ? "(?<!" + not_end + ')' : "\\A", 0};
        if (take("$")) return {has_flag('m') ? "(?!" + not_end + ')' : "\\z", 0};
        if (take(".")) return {has_flag('s') ? "." : not_end};
        if (take("\\b")) return {"\\b", 0};
        if (take("\\B")) return {"(?!\\b)", 0};
        if (take("(")) return group();
        if (take("[")) return set();
        if (take("\\k<")) {
            const std::string name = take_until('>');
            return {"(?(<" + name + ">)\\k<" + name + ">)", std::nullopt};
        }
        if (!take("\\")) return plain(take_char(Cause::other));
        if (!rest_.empty() && rest_.front() >= '1' && rest_.front() <= '9') {
            const std::string number(rest_.substr(0, rest_.find_first_not_of("0123456789")));
            take(number);
            return {"(?(" + number + ")\\g{" + number + "})", std::nullopt};
        }
        const Part escaped = escape();
        return escaped.character ? escaped : Part{'[' + escaped.text + ']'};
    }

    Part group() {
        if (--groups_left_ < 0) throw RegexError(Cause::too_many_groups);
        Part part;
        if (take("?<=")) {
            part = {"(?:(?<=" + alternatives(")|(?<=", true).text + ')', 0};
        } else if (take("?<!")) {
            part = {"(?:(?<!" + alternatives(")(?<!", true).text + ')', 0};
        } else if (const std::string kind(rest_.substr(0, 2)); take("?=") || take("?!")) {
            part = {'(' + kind + alternatives("|").text, 0};
        } else {
            const std::string opening = take("?:") ? "(?:" : take("?<") ? "(?<" + take_until('>') + '>' : "(";
            if (opening == "(" && rest_.starts_with('?')) throw RegexError(Cause::unsupported);
            part = alternatives("|");
            part.text.insert(0, opening);
        }
        if (!take(")")) throw RegexError(Cause::parenthesis);
        part.text += ')';
        return part;
    }

    Part set() {
        if (has_flag('v')) throw RegexError(Cause::unsupported);
        const bool negated = take("^");
        const auto member = [&] { return take("\\") ? escape() : plain(take_char(Cause::bracket)); };
        std::string members;
        int complements = 0;
        while (!take("]")) {
            const Part first = member();
            members += first.text;
            complements += first.text.starts_with("[:^") ? 1 : 0;
            if (!first.character || rest_.starts_with("-]") || !take("-")) continue;
            const Part last = member();
            members += (last.character ? "-" : plain('-').text) + last.text;
        }
        // The matcher would take the complement of their union.
        if (complements > 1) throw RegexError(Cause::unsupported);
        if (members.empty()) return {negated ? "." : "[^\\s\\S]"};
        return {(negated ? "[^" : "[") + members + ']'};
    }

    /// After a backslash: a character, or a class as it is written inside a set.
    Part escape() {
        const char32_t c = take_char(Cause::escape);
        if (const std::size_t at = std::u32string_view(U"dswDSW").find(c); at != std::u32string_view::npos)
            return {std::string(at < 3 ? "[:" : "[:^") + "dsw"[at % 3] + ":]"};
        if (const std::size_t at = std::u32string_view(U"btnvfr").find(c); at != std::u32string_view::npos)
            return plain(U"\b\t\n\v\f\r"[at]);
        if ((c == 'p' || c == 'P') && take("{")) {
            const std::string name = take_until('}');
            if (properties_named(name) == 0) throw RegexError(Cause::property);
            return {(c == 'p' ? "[:p" : "[:^p") + name + ":]"};
        }
        if (c == 'c' && is_ascii_letter(char_at(rest_, 0))) return plain(take_char(Cause::escape) % 32);
        if (c == '0' && !is_digit(char_at(rest_, 0))) return plain(0);
        if (is_digit(c)) throw RegexError(Cause::unsupported);
        if (c == 'x') return plain(take_hex(2).value_or(c));
        return plain(c == 'u' ? code_point() : c);
    }

    /// After `\u`. Text is matched by code point, so the halves of a surrogate pair mean nothing apart.
    char32_t code_point() {
        if (take("{")) {
            const std::uint64_t code = parse_hex(take_until('}')).value_or(~std::uint64_t{0});
            if (code > 0x10FFFF) throw RegexError(Cause::escape);
            return static_cast<char32_t>(code);
        }
        const char32_t high = take_hex(4).value_or('u');
        if (high < 0xD800 || high > 0xDFFF) return high;
        const char32_t low = high < 0xDC00 && take("\\u") ? take_hex(4).value_or(0) : 0;
        if (low < 0xDC00 || low > 0xDFFF) throw RegexError(Cause::unsupported);
        return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
    }

    std::string_view rest_;
    std::string_view flags_;
    int groups_left_;
};

}  // namespace

std::u32string javascript_to_perl(std::string_view pattern, std::string_view flags, int most_groups) {
    return to_code_points(JavascriptTranslator(pattern, flags, most_groups).translate());
}

}  // namespace kibun
