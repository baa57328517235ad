// Cutting up text and reading numbers, with full-width forms counting as their ASCII twins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

std::string_view trim(std::string_view text);

/// What follows the last space.
std::string_view last_word(std::string_view text);

std::u32string to_code_points(std::string_view text);

/// Removes `symbol`, in either width, from the front of `text` if it is there.
bool consume(std::string_view& text, char32_t symbol);

/// Where a symbol stands. Both are `npos` if it is absent.
struct Found {
    std::size_t begin = std::string_view::npos;
    std::size_t end = std::string_view::npos;

    explicit operator bool() const { return begin != std::string_view::npos; }
};
Found find_symbol(std::string_view text, char32_t symbol);

/// Removes and returns the text up to the next space. What is left is trimmed.
std::string_view take_word(std::string_view& text);

/// Removes and returns the next line, whichever way it ends.
std::string_view take_line(std::string_view& text);

/// The trimmed, non-empty items between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::u32string_view separators);

bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Byte for byte.
bool has_part(std::string_view text, std::string_view part);

/// At most `limit` characters, then an ellipsis.
std::string shorten(std::string_view text, std::size_t limit);

/// Each control character becomes a space, so that the text stays on one line of a header or a file.
std::string without_controls(std::string_view text);

/// A finite decimal number and nothing else.
std::optional<double> parse_number(std::string_view text);
std::optional<int> parse_integer(std::string_view text);
/// Up to six decimals, with no trailing zeros.
std::string format_number(double number);

std::string to_hex(std::uint64_t number, int digits);
std::optional<std::uint64_t> parse_hex(std::string_view text);
std::string bytes_to_hex(std::string_view bytes);
std::optional<std::string> bytes_from_hex(std::string_view hex);

/// JavaScript writes half a surrogate pair where it has cut a text, and a parser would refuse the JSON for it. The
/// escape of U+FFFD takes its place, and as much room.
std::string without_lone_surrogates(std::string_view json);

}  // namespace kibun
