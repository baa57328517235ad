#include "syntax/tokens.h"

#include <array>
#include <utility>

#include "base/problems/expressions.h"
#include "text/calendar.h"
#include "text/characters.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Spellings = std::pair<std::string_view, std::string_view>;

constexpr std::array<Spellings, 13> word_symbols{{
    {"and", "&&"},
    {"or", "||"},
    {"not", "!"},
    {"eq", "=="},
    {"neq", "!="},
    {"gt", ">"},
    {"gte", ">="},
    {"lt", "<"},
    {"lte", "<="},
    {"contains", "contains"},
    {"かつ", "&&"},
    {"または", "||"},
    {"含む", "contains"},
}};

std::string_view wide_symbol(char32_t c) {
    switch (c) {
        case U'、': return ",";
        case U'×': return "*";
        case U'÷': return "/";
        case U'≠': return "!=";
        case U'≦':
        case U'≤': return "<=";
        case U'≧':
        case U'≥': return ">=";
        case U'〜': return "~";
        case U'。': return ".";
        default: return {};
    }
}

bool is_name_char(char32_t c) {
    c = narrow(c);
    if (c < 0x80) return is_latin(c) || c == '_';
    return !is_space(c) && wide_symbol(c).empty() && closing_quote(c) == 0 && c != U'」';
}

Token take_string(std::string_view rest, const Line& line) {
    std::size_t position = 0;
    const char32_t close = closing_quote(next_char(rest, position));
    Token token{Token::Kind::string, {}, {}, 0};
    while (position < rest.size()) {
        char32_t c = next_char(rest, position);
        if (narrow(c) == close) {
            token.source = rest.substr(0, position);
            return token;
        }
        const char32_t next = char_at(rest, position);
        if (c == '\\' && (narrow(next) == close || next == '\\')) c = next_char(rest, position);
        append_char(token.text, c);
    }
    throw Mistake(problem::unclosed_string, line.at(rest));
}

Token take_word_token(std::string_view rest, const Line& line) {
    const bool numeric = is_digit(narrow(char_at(rest, 0)));
    std::size_t end = 0;
    while (end < rest.size()) {
        std::size_t after = end;
        const char32_t c = narrow(next_char(rest, after));
        // A dot belongs to 1.5 and to OnStroke.Head, but not to 0..100.
        const char32_t next = narrow(char_at(rest, after));
        if (numeric && c == U'ー') break;
        if (!(c == '.' ? (numeric ? is_digit(next) : is_name_char(next)) : is_name_char(c))) break;
        end = after;
    }
    Token token{Token::Kind::name, rest.substr(0, end), fold(rest.substr(0, end)), 0};
    if (numeric) {
        std::optional<double> number = parse_number(token.source);
        // `3m` is 180 seconds.
        if (const std::optional<Time> seconds = number ? std::nullopt : parse_duration(token.source))
            number = static_cast<double>(*seconds);
        if (!number) throw Mistake(problem::unexpected_token, line.at(rest), token.source);
        return {Token::Kind::number, token.source, {}, *number};
    }
    for (const auto& [word, symbol] : word_symbols) {
        if (token.text == word) return {Token::Kind::symbol, token.source, std::string(symbol), 0};
    }
    return token;
}

Token take_symbol(std::string_view rest) {
    const auto spelling = [](char32_t c) {
        std::string text(c == U'ー' ? "-" : wide_symbol(c));
        if (text.empty()) append_char(text, narrow(c));
        return text;
    };
    std::size_t end = 0;
    std::string text = spelling(next_char(rest, end));
    if (std::size_t after = end; after < rest.size()) {
        const std::string pair = text + spelling(next_char(rest, after));
        if (pair.size() == 2 && std::string_view(" == != >= <= += -= *= /= &= && || .. // ").find(' ' + pair + ' ') !=
                                    std::string_view::npos) {
            text = pair;
            end = after;
        }
    }
    return {Token::Kind::symbol, rest.substr(0, end), text, 0};
}

}  // namespace

bool is_plain_name(std::string_view text) {
    for (std::size_t position = 0; position < text.size();) {
        if (!is_name_char(next_char(text, position))) return false;
    }
    return !text.empty();
}

std::optional<bool> truth_named(std::string_view folded) {
    if (folded == "true" || folded == "真") return true;
    if (folded == "false" || folded == "偽") return false;
    return std::nullopt;
}

char32_t closing_quote(char32_t quote) {
    quote = narrow(quote);
    if (quote == '"' || quote == '\'' || quote == U'”' || quote == U'’') return quote;
    return quote == U'「' ? U'」' : quote == U'“' ? U'”' : quote == U'‘' ? U'’' : 0;
}

Token take_token(std::string_view& rest, const Line& line) {
    rest = trim(rest);
    const char32_t first = char_at(rest, 0);
    Token token{Token::Kind::end, rest, {}, 0};
    if (closing_quote(first) != 0) {
        token = take_string(rest, line);
    } else if (is_name_char(first) && first != U'ー') {
        token = take_word_token(rest, line);
    } else if (!rest.empty()) {
        token = take_symbol(rest);
    }
    if (token.is("//")) token = {Token::Kind::end, rest, {}, 0};
    rest.remove_prefix(token.source.size());
    return token;
}

}  // namespace kibun
