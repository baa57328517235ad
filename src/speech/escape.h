// The only place where text is made safe for a script. No character that passes here can begin a tag or a variable.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dictionary/dictionary.h"

namespace kibun {

/// For the balloon: `\\` and `\%`. A control character becomes a space or nothing.
void append_balloon_char(std::string& script, char32_t c);

/// Where no escape works in every baseware, the characters with a meaning become their full-width twins.
enum class InertPlace { tag_argument, resource };
void append_inert(std::string& script, std::string_view text, InertPlace place);

/// What double quotes protect in a tag. In SSP that is everything, and in ninix a `]` ends the tag all the same.
enum class Quoting { everything, commas_only };

/// A label for `\q`, as the author wrote it if quotes can keep it so.
std::string label_argument(std::string_view text, Quoting quoting);

/// A tag that has slots in it.
class FilledTag {
public:
    /// What the author typed, or else what a slot gave.
    struct Part {
        std::optional<Markup> markup;
        std::string text{};
    };

    void add(Markup markup) { script_ += markup.script(); }
    void add_argument(std::span<const Part> parts, const piece::Argument& argument, Quoting quoting);

    [[nodiscard]] std::string_view script() const { return script_; }

private:
    std::string script_;
};

}  // namespace kibun
