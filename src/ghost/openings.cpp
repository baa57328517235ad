#include "ghost/openings.h"

#include <algorithm>
#include <array>

#include "dictionary/lookup.h"
#include "speech/speech.h"
#include "text/sakura_script.h"

namespace kibun {
namespace {

/// The teach box has no id of its own.
constexpr std::string_view teach_box = "teachbox";

void note_tag(const Tag& tag, Openings& openings) {
    openings.closes |= tag.name == "-";
    const bool choice = tag.name == "q" || tag.name == "__q";
    openings.offers_choices |= choice;
    const std::vector<std::string> arguments = tag.arguments();
    const std::size_t id = tag.name == "q" ? 1 : 0;
    if ((choice || tag.name == "_a") && id < arguments.size() && !arguments[id].empty())
        openings.ids.push_back(arguments[id]);
    if (tag.name != "!" || arguments.size() < 2 || arguments[0] != "open" ||
        !(arguments[1].ends_with("box") || arguments[1].ends_with("input")))
        return;
    openings.opens_input = true;
    openings.ids.push_back(arguments[arguments.size() > 2 && arguments[1] != teach_box ? 2 : 1]);
    if (openings.ids.back().starts_with("On")) openings.input_event = openings.ids.back();
}

}  // namespace

Openings openings_in(std::string_view script) {
    Openings openings;
    for (std::size_t at = script.find('\\'); at < script.size(); at = script.find('\\', at + 2)) {
        const std::string_view rest = script.substr(at);
        if (rest.starts_with("\\e")) break;
        constexpr std::array<std::string_view, 5> starts{"\\q", "\\!", "\\-", "\\_a", "\\__q"};
        if (std::none_of(starts.begin(), starts.end(), [&](std::string_view start) { return rest.starts_with(start); }))
            continue;
        const std::optional<Tag> tag = read_tag(rest);
        if (!tag) continue;
        note_tag(*tag, openings);
        at += tag->text.size() - 2;
    }
    return openings;
}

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
    const auto has_block = [&](std::string_view name) {
        return has_own_variant(dictionary, block_named(dictionary, name));
    };
    const std::string_view plain_event = request.id.substr(0, request.id.rfind("Ex"));
    return id == teach_box || has_block(id) || has_block(request.id) || (id != request.id && has_block(plain_event));
}

}  // namespace kibun
