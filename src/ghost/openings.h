// What a script leaves open for the user to answer, and whose it is when two SHIORIs share a balloon.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/dictionary.h"
#include "protocol/shiori.h"

namespace kibun {

struct Openings {
    bool offers_choices = false;
    bool opens_input = false;
    bool closes = false;
    /// The event that the input box answers with, if its id names one.
    std::string input_event;
    /// Of its choices, anchors and boxes.
    std::vector<std::string> ids{};
};

Openings openings_in(std::string_view script);

/// The id of the choice, anchor or box that the request is about. Nothing if it is about none.
std::optional<std::string_view> id_answered(const Request& request);

/// The ids that Kibun has offered, and the base has not offered since.
class OwnOpenings {
public:
    void note(const Openings& openings, bool by_base);
    /// Whether the request answers one. An id that the dictionary has no block for is meant for the base.
    [[nodiscard]] bool is_answered_by(const Request& request, const Dictionary& dictionary) const;

private:
    std::vector<std::string> ids_;
};

}  // namespace kibun
