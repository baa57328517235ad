#include "store/save_history.h"

#include <algorithm>
#include <array>

#include "store/save_fields.h"
#include "store/save_format.h"
#include "text/fold.h"

namespace kibun::saved {
namespace {

/// Consent to the voice belongs to a user's machine, and a save can be shipped.
void migrate_format_1(Json& save) {
    save.erase("voice_addresses");
}

/// The first takes format 1 to format 2, and so on.
constexpr std::array migrations{migrate_format_1};
static_assert(migrations.size() == save_format - 1, "a new format needs a migration");

/// Folding follows Unicode, so a later release may take two names for one. Where both spellings are there, the stale
/// one wins: only an older release or an editor can have put it beside the other, and that came later.
void refold(Json& by_name, std::string_view prefix = {}) {
    auto& items = by_name.get_ref<Json::object_t&>();
    for (auto item = items.begin(); item != items.end();) {
        const std::string& name = item->first;
        const std::string folded =
            name.starts_with(prefix) ? std::string(prefix) + fold(name.substr(prefix.size())) : name;
        if (folded == name) {
            ++item;
            continue;
        }
        items[folded] = std::move(item->second);
        item = items.erase(item);
    }
}

/// What 1.0 demands of a save, so it never changes. A list is its item and its greatest length, `*` stands for any
/// name, and null for a number, text or truth value. 1.0 passes over other fields, and drops them when it saves.
constexpr std::string_view format_1_shape = R"({
 "mood": 0, "username": "", "variables": {"*": null}, "topics": [{"title": "", "genre": ""}, 1000],
 "previous_sentence": 0, "used": {"*": ""}, "recent_talks": "", "toggles": {"*": true},
 "firings": {"*": {"reply": 0, "time": 0}}, "replies": 0, "days": 0, "last_day": 0,
 "messages": [{"heard": true, "text": ""}, 20], "rotations": {"*": 0}, "recollections": [{"text": "", "value": 0}, 20],
 "inner_life": {
  "gauges": {"fear": 0, "desire": 0, "surprise": 0, "curiosity": 0, "urgency": 0, "anger": 0, "sadness": 0, "joy": 0,
   "disgust": 0, "valence": 0, "arousal": 0, "energy": 0, "fatigue": 0, "fear_weight": 0, "safe_preference": 0,
   "energy_caution": 0},
  "expectations": {"arrivals": 0, "arrival_hours": [0, 24], "away_hours": 0, "treatments": 0, "treatment": 0},
  "episodes": [{"time": 0, "kind": "", "note": "", "strength": 0, "valence": 0}, 64],
  "usual_energy": 0, "resting": true, "last_seen": 0, "last_report": 0}})";
constexpr std::size_t format_1_recent_talk_digits = 8000;

bool has_shape(const Json& json, const Json& shape) {
    const auto all_have = [&](const Json& item_shape) {
        return std::all_of(json.begin(), json.end(), [&](const Json& item) { return has_shape(item, item_shape); });
    };
    if (shape.is_null()) return json.is_primitive() && !json.is_null();
    if (shape.is_number()) return json.is_number();
    if (json.type() != shape.type()) return false;
    if (shape.is_array()) return json.size() <= shape[1].get<std::size_t>() && all_have(shape[0]);
    if (!shape.is_object()) return true;
    if (shape.contains("*")) return all_have(shape["*"]);
    const auto& wanted = shape.get_ref<const Json::object_t&>();
    return std::all_of(wanted.begin(), wanted.end(), [&](const auto& field) {
        const auto found = json.find(field.first);
        if (found == json.end()) return false;
        const bool may_be_null = field.first == "username" || field.first == "inner_life";
        return (may_be_null && found->is_null()) || has_shape(*found, field.second);
    });
}

}  // namespace

void migrate(Json& save, int format) {
    std::for_each(migrations.begin() + (format - 1), migrations.end(), [&](auto step) { step(save); });
    for (const char* name : {"variables", "used", "toggles"}) refold(save.at(name));
    refold(save.at("firings"), "id:");
}

bool step_back_to_format_1(Json& save) {
    const Json shape = Json::parse(format_1_shape.data(), format_1_shape.data() + format_1_shape.size());
    if (!has_shape(save, shape) || save["recent_talks"].get_ref<std::string&>().size() > format_1_recent_talk_digits)
        return false;
    save["format"] = 1;
    save["voice_addresses"] = Json::object();
    return true;
}

}  // namespace kibun::saved
