// Whose a choice, an anchor or a box is, when two SHIORIs share a balloon.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/dictionary.h"
#include "protocol/shiori.h"
#include "speech/openings.h"

namespace kibun {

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
