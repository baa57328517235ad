#include "compiler/lorebook/fields.h"

#include <algorithm>

#include "base/problems/lorebooks.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool says_nothing(const nlohmann::json& value) {
    if (value.is_object()) return value.size() <= 1;
    if (value.is_string()) return value.get_ref<const std::string&>().empty();
    if (value.is_number()) return value.get<double>() == 0;
    return value.is_boolean() ? !value.get<bool>() : value.empty();
}

}  // namespace

Fields::Fields(const nlohmann::json& object, Id file) : object_(&object), where_{file, 1, 1} {
    const nlohmann::json* line = find(json_line_key);
    if (line != nullptr && line->is_number_unsigned()) where_.line = line->get<Id>();
}

Mistake Fields::bad(std::string_view name) const {
    return {problem::bad_lorebook_field, where_, name};
}

bool Fields::has(std::string_view name) const {
    const auto found = object_->find(name);
    return found != object_->end() && !found->is_null();
}

const nlohmann::json* Fields::find(std::string_view name) {
    read_.emplace(name);
    return has(name) ? &*object_->find(name) : nullptr;
}

std::optional<std::string> Fields::text(std::string_view name) {
    const std::optional<Value> value = scalar(name);
    if (!value && has(name)) throw bad(name);
    return value ? std::optional(to_text(*value)) : std::nullopt;
}

std::optional<bool> Fields::flag(std::string_view name) {
    const nlohmann::json* value = find(name);
    if (value != nullptr && !value->is_boolean() && !value->is_number()) throw bad(name);
    return value == nullptr ? std::nullopt : std::optional(!says_nothing(*value));
}

std::optional<double> Fields::number(std::string_view name, double lowest, double highest) {
    const std::optional<Value> value = scalar(name);
    const std::optional<double> number = value ? to_number(*value) : std::nullopt;
    if (has(name) && !number) throw bad(name);
    return number ? std::optional(std::clamp(*number, lowest, highest)) : std::nullopt;
}

std::optional<int> Fields::integer(std::string_view name, int lowest, int highest) {
    const std::optional<double> value = number(name, lowest, highest);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<Value> Fields::scalar(std::string_view name) {
    const nlohmann::json* value = find(name);
    if (value == nullptr || value->is_structured()) return std::nullopt;
    constexpr double largest = 9.99e17;
    if (value->is_number()) return std::clamp(value->get<double>(), -largest, largest);
    return value->is_boolean() ? Value(value->get<bool>()) : Value(value->get<std::string>());
}

std::vector<std::string> Fields::texts(std::string_view name) {
    std::vector<std::string> list;
    const nlohmann::json* items = find(name);
    if (items == nullptr) return list;
    if (!items->is_array()) throw bad(name);
    for (const nlohmann::json& item : *items) {
        if (!item.is_string()) throw bad(name);
        const std::string_view text = trim(item.get_ref<const std::string&>());
        if (!text.empty()) list.emplace_back(text);
    }
    return list;
}

Fields Fields::object(std::string_view name) {
    static const nlohmann::json nothing;
    const nlohmann::json* value = find(name);
    if (value != nullptr && !value->is_object()) throw bad(name);
    Fields inner(value == nullptr ? nothing : *value, where_.file);
    if (value == nullptr) inner.where_ = where_;
    return inner;
}

Fields Fields::object_if_any(std::string_view name) {
    const nlohmann::json* value = find(name);
    return value == nullptr || value->is_object() ? object(name) : object({});
}

std::vector<Fields> Fields::objects(std::string_view name) {
    const nlohmann::json* items = find(name);
    if (items != nullptr && !items->is_structured()) throw bad(name);
    return items == nullptr ? std::vector<Fields>() : objects_in(*items, name);
}

std::vector<Fields> Fields::objects_in(const nlohmann::json& items, std::string_view name) const {
    std::vector<Fields> list;
    std::vector<std::pair<std::size_t, const nlohmann::json*>> sorted;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (item->is_null() || (items.is_object() && item.key() == json_line_key)) continue;
        if (!item->is_object()) throw bad(name);
        // Keys are numbers, so the shorter comes first.
        sorted.emplace_back(items.is_object() ? item.key().size() : 0, &*item);
    }
    std::stable_sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    list.reserve(sorted.size());
    for (const auto& item : sorted) list.emplace_back(*item.second, where_.file);
    return list;
}

std::optional<std::size_t> Fields::one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
    const std::optional<std::string> value = text(name);
    if (!value) return std::nullopt;
    const auto* const found = std::find_if(choices.begin(), choices.end(),
                                           [&](std::string_view each) { return equal_ignoring_case(each, *value); });
    if (found == choices.end()) throw bad(name);
    return static_cast<std::size_t>(found - choices.begin());
}

void Fields::ignore(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) read_.emplace(name);
}

void Fields::list_unread(std::set<std::string>& names) const {
    if (!object_->is_object()) return;
    for (auto field = object_->begin(); field != object_->end(); ++field) {
        if (!read_.contains(field.key()) && !says_nothing(*field)) names.insert(shorten(field.key(), 40));
    }
}

}  // namespace kibun
