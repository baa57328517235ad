// Bytes to text and back. Everything past this point is valid UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace kibun {

enum class Charset { utf8, shift_jis };

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
/// Whether there was one at the front.
bool take_byte_order_mark(std::string_view& bytes);

/// Accepts the usual spellings of each name.
std::optional<Charset> charset_named(std::string_view name);
/// The spelling that every baseware understands.
std::string_view name_of(Charset charset);

bool is_utf8(std::string_view bytes);
/// How many bytes at the front are ASCII.
std::size_t ascii_length(std::string_view bytes);
bool is_ascii(std::string_view bytes);
/// For bytes that are only shown, such as a file name: what is not UTF-8 becomes U+FFFD.
std::string replace_invalid(std::string_view bytes);

/// Nothing if the bytes are not valid in that charset.
std::optional<std::string> decode(std::string bytes, Charset charset);
std::string encode(std::string text, Charset charset);

}  // namespace kibun
