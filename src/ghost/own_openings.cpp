#include "ghost/own_openings.h"

#include <algorithm>

#include "dictionary/lookup.h"
#include "speech/speech.h"

namespace kibun {

std::optional<std::string_view> id_answered(const Request& request) {
    const std::string_view id = request.id;
    if (id == "OnChoiceSelect" || id == "OnAnchorSelect" || id == "OnUserInput" || id == "OnUserInputCancel")
        return request.reference(0);
    if ((id.starts_with("OnChoice") || id.starts_with("OnAnchor")) && id != "OnChoiceTimeout")
        return request.reference(1);
    return id.starts_with("OnTeach") ? std::optional(teach_box) : std::nullopt;
}

void OwnOpenings::note(const Openings& openings, bool by_base) {
    constexpr std::size_t most_kept = 256;
    for (const std::string& id : openings.ids) {
        std::erase(ids_, id);
        if (by_base || Callback::from_id(id)) continue;
        if (ids_.size() == most_kept) ids_.erase(ids_.begin());
        ids_.push_back(id);
    }
}

bool OwnOpenings::is_answered_by(const Request& request, const Dictionary& dictionary) const {
    const std::string_view id = id_answered(request).value_or(request.id);
    if (Callback::from_id(id)) return true;
    if (std::find(ids_.begin(), ids_.end(), id) == ids_.end()) return false;
    const std::string_view plain_event = request.id.substr(0, request.id.rfind("Ex"));
    return id == teach_box || has_own_block(dictionary, id) || has_own_block(dictionary, request.id) ||
           (id != request.id && has_own_block(dictionary, plain_event));
}

}  // namespace kibun
