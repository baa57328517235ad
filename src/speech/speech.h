// A reply before it becomes a script: plain text and the author's markup, kept apart by type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "speech/escape.h"

namespace kibun {

/// What a choice or an input box carries back to the ghost. Its id holds only letters, digits and dots.
struct Callback {
    std::uint64_t block = 0;  ///< The hash of its name.
    /// For a choice, its arguments as text, with byte 1 between them. For an input box, the name of the variable.
    std::string argument;

    [[nodiscard]] std::string id() const;
    static std::optional<Callback> from_id(std::string_view id);
};

/// Whose words they are, which decides what a style may rewrite.
enum class Origin : std::uint8_t { author, standard, outside };

class Speech {
public:
    enum class Kind : std::uint8_t {
        text,
        markup,  ///< A whole tag.
        line,
        speaker,
        enter,  ///< Around a partial sentence, after which its caller's speaker goes on.
        leave,
        label,  ///< Of the choice that follows, ready for its tag.
        choice,
        ask,
    };

    struct Segment {
        Kind kind;
        Origin origin = Origin::outside;
        std::uint8_t scope = 0;
        /// For a label that stands beside the one before it: how many characters from the left.
        std::uint8_t indent = 0;
        std::optional<int> face{};
        Id begin = 0;
        Id size = 0;
    };

    /// A place in the speech, to take back or copy what comes after it.
    using Mark = std::size_t;

    void add_text(std::string_view text, Origin origin = Origin::outside) { add(Kind::text, text).origin = origin; }
    void add_markup(Markup markup) { add(Kind::markup, markup.script()); }
    void add_tag(const FilledTag& tag) { add(Kind::markup, tag.script()); }
    void add_line() { add(Kind::line, {}); }
    void add_speaker(int scope, std::optional<int> face);
    void enter() { add(Kind::enter, {}); }
    void leave() { add(Kind::leave, {}); }
    void add_choice(std::string_view label, const Callback& callback);
    /// What has come since the mark becomes the label.
    void turn_into_choice(Mark label, const Callback& callback, std::uint8_t indent, Quoting quoting);
    void add_question(const Callback& callback) { add(Kind::ask, callback.id()); }
    void append(const Speech& other, Mark from = 0);
    void append(const Speech& other, const Segment& segment);
    /// Appends on a new line, with the main character speaking again.
    void follow_with(const Speech& other);
    /// The same, for what the author of this speech did not put there: a `\e` in it does not hide what is added.
    void add_postscript(const Speech& other);

    [[nodiscard]] Mark mark() const { return segments_.size(); }
    void take_back(Mark mark);

    /// Whether nothing after the mark would show or do anything.
    [[nodiscard]] bool is_silent(Mark from = 0) const;
    /// The words alone, with `between_lines` where a line ends.
    [[nodiscard]] std::string plain_text(Mark from = 0, char between_lines = ' ') const;
    /// The same as a value, which is outside text if any of the words are.
    [[nodiscard]] Value plain_value(Mark from = 0) const;

    [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }
    [[nodiscard]] std::string_view text_of(const Segment& segment) const {
        return {buffer_.data() + segment.begin, segment.size};
    }
    [[nodiscard]] std::size_t bytes() const { return buffer_.size() + segments_.size(); }

private:
    Segment& add(Kind kind, std::string_view text);

    std::string buffer_;
    std::vector<Segment> segments_;
};

}  // namespace kibun
