// Lines of speech to pieces: speakers, text, SakuraScript, slots and the lines that start with `>`.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "compiler/builder.h"

namespace kibun {

/// What differs in the reply of an ELIZA script.
struct ElizaStyle {
    std::size_t captures;
    bool japanese;  ///< Spaces only separate items, and are not spoken.
};

/// Adds the pieces of one variant to the builder. All of it throws Mistake.
class SpeechParser {
public:
    explicit SpeechParser(Builder& builder, std::optional<ElizaStyle> eliza = std::nullopt)
        : builder_(builder), eliza_(eliza) {}

    /// `text` is a part of `line`.
    void add_line(const Line& line, std::string_view text);
    /// For `@resource`: slots, and text that goes out exactly as it was typed.
    void add_resource_line(const Line& line);

private:
    void start_line(const Line& line);
    void take_speaker(std::string_view& text);
    void add_inline(std::string_view text);
    void add_plain(std::string_view text);
    void add_arrow_line(std::string_view text);
    /// A block name and perhaps `(expression)`.
    Piece target_piece(Piece::Kind kind, std::string_view text);

    // Each handles the front of `text` if it can, and gives the length that it took.
    std::size_t take_special(std::string_view text);
    std::size_t take_backslash(std::string_view text);
    std::size_t take_slot(std::string_view text, bool in_tag);
    std::size_t take_braces(std::string_view text);
    std::size_t take_capture(std::string_view text);

    void add_markup_with_slots(std::string_view script);

    Builder& builder_;
    std::optional<ElizaStyle> eliza_;
    const Line* line_ = nullptr;
    bool resource_ = false;
};

}  // namespace kibun
