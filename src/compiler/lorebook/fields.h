// Typed access to a JSON object that keeps track of what was never asked for, so nothing is dropped in silence.
#pragma once

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "dictionary/value.h"

namespace kibun {

/// The parser keeps no positions, so each object is given its line under this key before it is parsed.
inline constexpr std::string_view json_line_key = "\x01";

/// Absent and null are the same. A value of the wrong kind throws Mistake, and a number is brought into its range.
class Fields {
public:
    Fields(const nlohmann::json& object, Id file);

    [[nodiscard]] Location where() const { return where_; }
    [[nodiscard]] Mistake bad(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const;

    const nlohmann::json* find(std::string_view name);
    std::optional<std::string> text(std::string_view name);
    std::optional<bool> flag(std::string_view name);
    std::optional<double> number(std::string_view name, double lowest = -1e6, double highest = 1e6);
    std::optional<int> integer(std::string_view name, int lowest = -1'000'000, int highest = 1'000'000);
    /// Nothing for an array or an object too.
    std::optional<Value> scalar(std::string_view name);
    std::vector<std::string> texts(std::string_view name);
    Fields object(std::string_view name);
    /// Empty if it is anything else: some tools write `[]` or `""` for none.
    Fields object_if_any(std::string_view name);
    /// The objects in an array, or in an object by their numeric keys.
    std::vector<Fields> objects(std::string_view name);
    [[nodiscard]] std::vector<Fields> objects_in(const nlohmann::json& items, std::string_view name) const;

    /// The position of its text among `choices`.
    std::optional<std::size_t> one_of(std::string_view name, std::initializer_list<std::string_view> choices);

    /// For fields that only label or arrange things in the other tool's editor.
    void ignore(std::initializer_list<std::string_view> names);
    /// Adds the fields that were never asked for and are not empty, false or 0.
    void list_unread(std::set<std::string>& names) const;

private:
    const nlohmann::json* object_;
    Location where_;
    std::set<std::string, std::less<>> read_;
};

}  // namespace kibun
