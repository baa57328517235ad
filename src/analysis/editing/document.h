// One file's text as an editor shows it: decoded, but not composed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun::editing {

/// A place between two characters. Lines count from 0, and `byte` from the start of the line.
struct Point {
    Id line = 0;
    Id byte = 0;
};

/// A part of one line, in bytes.
struct Span {
    Id line = 0;
    Id begin = 0;
    Id end = 0;

    bool operator==(const Span&) const = default;
};

enum class Form : std::uint8_t { other, blocks, table, eliza, settings, tests };
/// Of a file that is named from the master folder.
Form form_of(std::string_view name);

class Document {
public:
    /// `text` is valid UTF-8.
    Document(std::string name, std::string text);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Form form() const { return form_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// At least 1: what follows the last line ending is a line too.
    [[nodiscard]] Id line_count() const { return to_id(starts_.size()); }
    /// Without its ending. Past the end of the text, lines are empty.
    [[nodiscard]] std::string_view line(Id number) const;
    [[nodiscard]] std::string_view text_of(Span span) const;
    [[nodiscard]] std::size_t offset_of(Point point) const;
    /// `part` lies within the text, and on one line.
    [[nodiscard]] Span span_of(std::string_view part) const;

    void replace(Point begin, Point end, std::string_view text);

private:
    void find_lines();

    std::string name_;
    Form form_;
    std::string text_;
    std::vector<Id> starts_;
};

/// Whether the line's first character, in either width, is `sign`.
bool opens_with(std::string_view line, char32_t sign);
/// The `#` line at or above this one, else 0.
Id header_above(const Document& document, Id line);

}  // namespace kibun::editing
