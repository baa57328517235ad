#include "text/strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "text/characters.h"

namespace kibun {

namespace {

// In both, one byte rules out nearly every character, which so need not be decoded.
bool begins_with_space(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.empty() ? 'a' : text.front());
    return (first <= ' ' || (first >= 0xC2 && first <= 0xE3) || first == 0xEF) && is_space(char_at(text, 0));
}

bool ends_in_space(std::string_view text) {
    const auto last = static_cast<unsigned char>(text.empty() ? 'a' : text.back());
    return (last <= ' ' || last == 0x80 || last == 0x8B || last == 0xA0 || last == 0xBF) &&
           is_space(char_before(text, text.size()));
}

}  // namespace

[[gnu::flatten]] std::string_view trim(std::string_view text) {
    for (std::size_t end = 0; begins_with_space(text); text.remove_prefix(std::exchange(end, 0))) next_char(text, end);
    while (ends_in_space(text)) text.remove_suffix(text.size() - previous_position(text, text.size()));
    return text;
}

[[gnu::flatten]] std::string_view last_word(std::string_view text) {
    std::string_view before = text;
    while (!before.empty() && !ends_in_space(before)) before.remove_suffix(1);
    return text.substr(before.size());
}

std::u32string to_code_points(std::string_view text) {
    std::u32string points;
    for (std::size_t position = 0; position < text.size();) points += next_char(text, position);
    return points;
}

[[gnu::flatten]] bool consume(std::string_view& text, char32_t symbol) {
    std::size_t end = 0;
    if (text.empty() || narrow(next_char(text, end)) != symbol) return false;
    text.remove_prefix(end);
    return true;
}

[[gnu::flatten]] Found find_symbol(std::string_view text, char32_t symbol) {
    for (std::size_t end = 0; end < text.size();) {
        const std::size_t begin = end;
        if (narrow(next_char(text, end)) == symbol) return {begin, end};
    }
    return {};
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    std::size_t end = 0;
    while (end < text.size() && !is_space(char_at(text, end))) next_char(text, end);
    const std::string_view word = text.substr(0, end);
    text = trim(text.substr(end));
    return word;
}

std::string_view take_line(std::string_view& text) {
    std::size_t end = 0;
    // A stretch at a time, or a file that has only one of the two would be searched to its end for every line.
    for (constexpr std::size_t stretch = 256; end < text.size() && text[end] != '\r' && text[end] != '\n';) {
        std::string_view part = text.substr(end, stretch);
        part = part.substr(0, part.find('\n'));
        end += std::min(part.find('\r'), part.size());
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::vector<std::string_view> split(std::string_view text, std::u32string_view separators) {
    std::vector<std::string_view> items;
    const auto add = [&](std::size_t begin, std::size_t end) {
        const std::string_view item = trim(text.substr(begin, end - begin));
        if (!item.empty()) items.push_back(item);
    };
    std::size_t begin = 0;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t end = position;
        if (separators.find(narrow(next_char(text, position))) == std::u32string_view::npos) continue;
        add(begin, end);
        begin = position;
    }
    add(begin, text.size());
    return items;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    const auto same = [&](char x, char y) { return lower(x) == lower(y); };
    return a.size() == b.size() && (a == b || std::equal(a.begin(), a.end(), b.begin(), same));
}

std::string shorten(std::string_view text, std::size_t limit) {
    std::size_t end = 0;
    for (; limit > 0 && end < text.size(); --limit) next_char(text, end);
    return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

std::string without_controls(std::string_view text) {
    std::string clean;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        append_char(clean, is_control(c) ? ' ' : c);
    }
    return clean;
}

bool has_part(std::string_view text, std::string_view part) {
    if (part.empty()) return true;
    // By its last byte, since all kana share their first.
    for (std::size_t last = part.size() - 1; (last = text.find(part.back(), last)) != std::string_view::npos; ++last) {
        if (text.substr(0, last + 1).ends_with(part)) return true;
    }
    return false;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    // An IME gives the long-vowel mark for the minus key.
    const bool negative = consume(text, '-') || consume(text, U'ー');
    if (!negative) consume(text, '+');

    std::array<char, 64> digits{};
    std::size_t size = 0;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = narrow(next_char(text, position));
        if (size == digits.size() || !(is_digit(c) || c == '.')) return std::nullopt;
        digits[size++] = static_cast<char>(c);
    }
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + size, number);
    if (error != std::errc() || end != digits.data() + size) return std::nullopt;
    return negative ? -number : number;
}

std::optional<int> parse_integer(std::string_view text) {
    short plain = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
    if (error == std::errc() && end == text.data() + text.size()) return plain;

    const std::optional<double> number = parse_number(text);
    if (!number || std::abs(*number) > 1e9 || *number != std::floor(*number)) return std::nullopt;
    return static_cast<int>(*number);
}

std::string format_number(double number) {
    if (std::abs(number) >= 9e18) return format_number(number / 1e18) + "000000000000000000";
    double whole = 0;
    auto millionths = std::llround(std::modf(std::abs(number), &whole) * 1e6);
    const long long units = static_cast<long long>(whole) + millionths / 1'000'000;
    millionths %= 1'000'000;

    std::string text = (number < 0 && (units != 0 || millionths != 0) ? "-" : "") + std::to_string(units);
    if (millionths == 0) return text;
    text += '.' + std::to_string(1'000'000 + millionths).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

std::string to_hex(std::uint64_t number, int digits) {
    std::string text;
    while (digits-- > 0) text += "0123456789abcdef"[number >> (4 * digits) & 15];
    return text;
}

std::optional<std::uint64_t> parse_hex(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 16);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string without_lone_surrogates(std::string_view json) {
    constexpr std::size_t size = std::string_view("\\uD800").size();
    std::string text(json);
    const auto is_half = [&](std::size_t at, std::uint64_t first) {
        const std::string_view escape = json.substr(std::min(at, json.size()), size);
        return escape.starts_with("\\u") && (parse_hex(escape.substr(2)).value_or(0) & 0xFC00) == first;
    };
    for (std::size_t at = 0; (at = json.find('\\', at)) != std::string_view::npos; at += 2) {
        if (is_half(at, 0xD800) && is_half(at + size, 0xDC00)) {
            at += size;
        } else if (is_half(at, 0xD800) || is_half(at, 0xDC00)) {
            text.replace(at, size, "\\uFFFD");
        }
    }
    return text;
}

std::string bytes_to_hex(std::string_view bytes) {
    std::string hex;
    for (const char byte : bytes) hex += to_hex(static_cast<unsigned char>(byte), 2);
    return hex;
}

std::optional<std::string> bytes_from_hex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        const std::optional<std::uint64_t> byte = parse_hex(hex.substr(0, 2));
        if (!byte) return std::nullopt;
        bytes += static_cast<char>(*byte);
    }
    return hex.empty() ? std::optional(bytes) : std::nullopt;
}

}  // namespace kibun
