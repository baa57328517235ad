#include "compiler/lorebook/loose_fields.h"

#include <algorithm>

#include "text/strings.h"

namespace kibun {

std::optional<LooseFields::Place> LooseFields::find(Names names) {
    std::optional<Place> found;
    for (Fields* layer : layers_) {
        for (const std::string_view name : names) {
            const nlohmann::json* value = layer->find(name);
            const bool blank = value == nullptr || (value->is_string() && value->get_ref<const std::string&>().empty());
            if (!found && !blank) found = Place{layer, name};
        }
    }
    return found;
}

std::string LooseFields::text(Names names) {
    const std::optional<Place> place = find(names);
    return place ? place->layer->text(place->name).value_or("") : "";
}

std::vector<std::string> LooseFields::texts(Names names) {
    std::vector<std::string> list;
    const std::optional<Place> place = find(names);
    if (!place) return list;
    const nlohmann::json& value = *place->layer->find(place->name);
    if (value.is_string()) {
        const std::string_view whole = trim(value.get_ref<const std::string&>());
        // The comma of a regex's {1,2} parts nothing.
        for (const std::string_view item : split(whole, whole.starts_with('/') ? U"\n" : U",")) list.emplace_back(item);
        return list;
    }
    if (value.is_object()) throw place->layer->bad(place->name);
    for (const nlohmann::json& item : value) {
        if (item.is_structured()) throw place->layer->bad(place->name);
        const std::string text = item.is_string() ? item.get<std::string>() : item.is_number() ? item.dump() : "";
        if (!trim(text).empty()) list.emplace_back(trim(text));
    }
    return list;
}

std::optional<bool> LooseFields::flag(Names names) {
    const std::optional<Place> place = find(names);
    const std::optional<Value> value = place ? place->layer->scalar(place->name) : std::nullopt;
    if (place && !value) left_out_.emplace(place->name);
    return value ? std::optional(is_true(*value)) : std::nullopt;
}

std::optional<double> LooseFields::number(Names names, double lowest, double highest) {
    const std::optional<Place> place = find(names);
    const std::optional<Value> value = place ? place->layer->scalar(place->name) : std::nullopt;
    const std::optional<double> number = value ? to_number(*value) : std::nullopt;
    if (place && !number) left_out_.emplace(place->name);
    return number ? std::optional(std::clamp(*number, lowest, highest)) : std::nullopt;
}

std::optional<std::size_t> LooseFields::choice(Names names, Names choices) {
    const std::optional<Place> place = find(names);
    if (!place) return std::nullopt;
    const std::string written = to_text(place->layer->scalar(place->name).value_or(std::string()));
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (written == std::to_string(index) || equal_ignoring_case(written, choices.begin()[index])) return index;
    }
    left_out_.emplace(place->name);
    return std::nullopt;
}

}  // namespace kibun
