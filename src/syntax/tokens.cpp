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
    std::string text;
    for (std::size_t copied = position; position < rest.size();) {
        const std::size_t begin = position;
        const char32_t c = next_char(rest, position);
        const bool closes = narrow(c) == close;
        const char32_t escaped = c == '\\' ? char_at(rest, position) : 0;
        if (!closes && narrow(escaped) != close && escaped != '\\') continue;
        text += rest.substr(copied, begin - copied);
        if (closes) return {Token::Kind::string, rest.substr(0, position), std::move(text), 0};
        copied = position;
        next_char(rest, position);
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
        const char32_t next = c == '.' ? narrow(char_at(rest, after)) : 0;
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
        const std::string_view wide = c == U'ー' ? "-" : wide_symbol(c);
        return wide.size() == 1 ? static_cast<char32_t>(wide.front()) : narrow(c);
    };
    std::size_t end = 0;
    const char32_t first = spelling(next_char(rest, end));
    std::string text(wide_symbol(first));
    if (text.empty()) append_char(text, first);
    std::size_t after = end;
    const char32_t second = after < rest.size() ? spelling(next_char(rest, after)) : 0;
    const std::u32string_view pairs_with = second == '=' ? U"=!><+-*/&" : second == first ? U"&|./" : U"";
    if (pairs_with.find(first) != std::u32string_view::npos) {
        append_char(text, second);
        end = after;
    }
    return {Token::Kind::symbol, rest.substr(0, end), std::move(text), 0};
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
