// Where a `${…}` ends, and the `as` name in it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace kibun::syntax {

struct SlotText {
    std::string_view whole;
    std::string_view inside;  ///< Trimmed, and without the `as` name.
    std::string_view alias{};
};

bool opens_slot(std::string_view text);

/// The slot at the front of `text`, read as an expression, whose strings may hold braces. Nothing if none is closed.
std::optional<SlotText> find_slot(std::string_view text);

/// The same read as `${a|b}`, in which a quote is only speech, with its options. Nothing if it has fewer than two.
std::optional<SlotText> find_options(std::string_view text, std::vector<std::string_view>& options);

/// Appends the `as` names that a line gives, whether or not the rest of it is sound.
void find_aliases(std::string_view text, std::vector<std::string_view>& aliases);

}  // namespace kibun::syntax
