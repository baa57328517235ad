// What a script leaves open for the user to answer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/sakura_script.h"

namespace kibun {

/// The teach box has no id of its own.
inline constexpr std::string_view teach_box = "teachbox";

/// The communicate box answers with this.
inline constexpr std::string_view talk_box_event = "OnCommunicate";

struct Openings {
    bool offers_choices = false;
    bool opens_input = false;
    bool closes = false;
    /// The event that the input box answers with, if that is known.
    std::string input_event{};
    /// Of the choices, anchors and boxes that were written as tags.
    std::vector<std::string> ids{};

    void note(const Tag& tag);
};

Openings openings_in(std::string_view script);

}  // namespace kibun
