// Reading SakuraScript: where a tag ends and what it does to the balloon.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

struct Tag {
    enum class Fault { none, unknown, unclosed, needs_argument };

    std::string_view text;      ///< The whole tag.
    std::string_view name;      ///< `_w` for `\_w[50]`.
    std::string_view argument;  ///< `50` for `\_w[50]`, `9` for `\w9`.
    Fault fault = Fault::none;

    /// The character that this tag makes the speaker, if it does.
    [[nodiscard]] std::optional<int> scope() const;
    /// The argument cut at its commas, without the quotes that protect one.
    [[nodiscard]] std::vector<std::string> arguments() const;
};

/// The tag at the start of `script`, which begins with a backslash. Nothing if no tag name follows.
std::optional<Tag> read_tag(std::string_view script);

/// The length of the `%` variable at the start of `script`, or 0.
std::size_t variable_length(std::string_view script);

/// What a balloon would show of a script. Line breaks and changes of speaker become spaces.
std::string strip_script(std::string_view script);

}  // namespace kibun
