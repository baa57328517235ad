// A script as a baseware would play it: who says what, and what the user is offered.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

struct Transcript {
    struct Line {
        int scope = 0;
        std::string face;  ///< Empty if the script set none.
        std::string text;
    };
    struct Choice {
        std::string label;
        std::string id;
        std::vector<std::string> arguments;
    };

    std::vector<Line> lines;
    std::vector<Choice> choices;
    /// The id of the input box that it opens.
    std::optional<std::string> input_box;
    bool opens_teach_box = false;
    bool opens_communicate_box = false;
    /// Each `\![raise,…]`: the event, and then its References.
    std::vector<std::vector<std::string>> raised;
    bool closes = false;

    /// The words of all lines, with a space between them.
    [[nodiscard]] std::string text() const;
};

/// Adds to `transcript`, as a raised event adds to the balloon.
void play_script(std::string_view script, Transcript& transcript);

}  // namespace kibun
