// Collects the marks of one file, and gives each name its meaning. The mark_*.cpp files read the lines.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/editing/marks.h"
#include "dictionary/functions.h"
#include "syntax/attribute.h"

namespace kibun::editing {

class Marker {
public:
    Marker(const LoadedGhost& loaded, const Document& marked);

    const LoadedGhost& ghost;
    const Dictionary& dictionary;
    const Document& document;
    std::vector<Mark> marks;

    /// The names that the variant has for itself, the innermost last.
    std::vector<Symbol> scope;
    Id variant = 0;

    /// Makes it the line that `line` gives. Its text is empty if there is nothing more to mark: if it is blank, too
    /// long to be loaded, or a comment.
    const Line& begin_line(Id number);
    [[nodiscard]] const Line& line() const { return line_; }
    /// Marks a comment that follows the last mark of the line.
    void end_line();

    // Each takes a part of the document, and ignores one that is empty.
    void paint(std::string_view part, Role role, Wanted wanted = Wanted::nothing);
    void use(std::string_view name, Symbol symbol, Wanted wanted);
    void declare(std::string_view name, Symbol symbol, Wanted wanted = Wanted::nothing);
    /// Also brings it into scope.
    void declare_own(std::string_view name, Role role, Id owner);

    // What a name means where a thing of that kind must stand.
    [[nodiscard]] Symbol own(std::string_view name) const;
    [[nodiscard]] Symbol block(std::string_view name) const;
    [[nodiscard]] Symbol pool(std::string_view name) const;
    [[nodiscard]] Symbol value(std::string_view name) const;
    [[nodiscard]] Symbol callee(std::string_view name) const;
    [[nodiscard]] Symbol face(int speaker, std::string_view name) const;
    [[nodiscard]] Symbol speaker(std::string_view name) const;
    Symbol slot(std::string_view name);

private:
    Id file_ = no_id;
    Line line_;
    std::unordered_map<std::string_view, Symbol> slots_;
};

/// Unknown unless it is one of the names.
Symbol one_of(const Names& names, std::string_view name, Role role);
inline bool is_known(const Symbol& symbol) {
    return symbol.role != Role::unknown;
}

/// The part of `text` that follows `part`, which lies within it, and the part that comes before.
inline std::string_view after(std::string_view text, std::string_view part) {
    return text.substr(static_cast<std::size_t>(part.data() - text.data()) + part.size());
}
inline std::string_view before(std::string_view text, std::string_view part) {
    return text.substr(0, static_cast<std::size_t>(part.data() - text.data()));
}

/// `continues` says that a value stands just before the text.
void mark_expression(Marker& marker, std::string_view text, bool continues = false);
/// `block(arguments) if condition`.
void mark_target(Marker& marker, std::string_view text);
void mark_speech(Marker& marker, std::string_view text, syntax::Dialect dialect);
/// Gives what follows `name:` or `name(face):`, or all of the text.
std::string_view mark_speaker(Marker& marker, std::string_view text);
void mark_attribute(Marker& marker, const syntax::AttributeLine& attribute, Id block);
/// The name of a block, and the details after an event's.
void mark_block_name(Marker& marker, std::string_view name, bool declares);

/// The names that `synon` lines give.
Names synonyms_of(const LoadedGhost& ghost);

// Each marks the lines from `first` to before `end`.
void mark_blocks(Marker& marker, Id first, Id end);
void mark_eliza(Marker& marker, Id first, Id end);
void mark_table(Marker& marker, Id first, Id end);
void mark_settings(Marker& marker, Id first, Id end);
void mark_tests(Marker& marker, Id first, Id end);

}  // namespace kibun::editing
