#include "speech/openings.h"

#include <algorithm>
#include <array>

namespace kibun {

void Openings::note(const Tag& tag) {
    closes |= tag.name == "-";
    const bool choice = tag.name == "q" || tag.name == "__q";
    if (!choice && tag.name != "_a" && tag.name != "!") return;
    offers_choices |= choice;
    const std::vector<std::string> arguments = tag.arguments();
    if (tag.name != "!") {
        const std::size_t id = tag.name == "q" ? 1 : 0;
        if (id < arguments.size() && !arguments[id].empty()) ids.push_back(arguments[id]);
    } else if (arguments.size() > 1 && arguments[0] == "open" &&
               (arguments[1].ends_with("box") || arguments[1].ends_with("input"))) {
        opens_input = true;
        ids.push_back(arguments[arguments.size() > 2 && arguments[1] != teach_box ? 2 : 1]);
        if (ids.back().starts_with("On")) input_event = ids.back();
        if (arguments[1] == "communicatebox") input_event = talk_box_event;
    }
}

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
        openings.note(*tag);
        at += tag->text.size() - 2;
    }
    return openings;
}

}  // namespace kibun
