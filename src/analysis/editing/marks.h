// What each word of a file is. Highlighting, hover, references, rename and completion all read these marks.
//
// The compiler gives up on a line at its first mistake, and a line that is being typed nearly always has one. So marks
// come from the tokens and not from the trees. What a name means is still asked of dictionary/lookup.h.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/editing/draft.h"

namespace kibun::editing {

enum class Role : std::uint8_t {
    // These only have a colour.
    comment,
    keyword,
    sign,
    number,
    text,
    regex,
    tag,
    heading,
    unknown,  ///< A name that means nothing.

    // The language's own words.
    attribute,
    builtin_value,
    builtin_function,
    parameter,
    column,
    eliza_line,
    test_step,

    // The ghost's names.
    block,
    variable,
    function,
    local,
    argument,
    alias,
    genre,
    pos,
    title,
    id,
    stimulus,
    speaker,
    face,
    surface,
    detail,  ///< What follows an event's name and a dot, such as a body part.
    eliza_key,
    synonym,
};

/// What may stand in a place.
enum class Wanted : std::uint8_t {
    nothing,
    header,
    detail,
    block,
    event,  ///< Or a block.
    slot,
    value,
    variable,
    pool,
    genre,
    pos,
    title,
    id,
    stimulus,
    gauge,
    feeling,
    speaker,
    face,
    surface,
    style,
    attribute,
    option,  ///< One of the words in an attribute's example.
    parameter,
    column,
    eliza_line,
    eliza_key,
    eliza_set,
    test_step,
};

struct Symbol {
    Role role = Role::unknown;
    /// Folded, and the same for every way of writing the name. Empty for what only has a colour.
    std::string key{};
    /// Of a local, the line that declares it; of an argument, its block; of a face, its speaker's scope.
    Id owner = no_id;

    bool operator==(const Symbol&) const = default;
};

struct Mark {
    Span span;
    Symbol symbol;
    Wanted wanted = Wanted::nothing;
    bool declares = false;
    /// The `#` line above it. For a name that lives within one line, that line.
    Id variant = 0;
};

/// In order, and without overlap. It has all the marks of the lines from `first` to before `end`, and perhaps more.
std::vector<Mark> marks_in(const LoadedGhost& ghost, const Document& document, Id first = 0, Id end = no_id);

/// The name that the point is in, or at the end of.
std::optional<Mark> mark_at(const LoadedGhost& ghost, const Document& document, Point point);

}  // namespace kibun::editing
