// Structs to JSON and back, from one list of each struct's fields. save_format.cpp has the lists:
//
//     void fields(auto& field, Is<Firing> auto& firing) {
//         field.required("reply", firing.reply);
//         field.optional("count", firing.count, {.lowest = 0});
//     }
//
// A field may be a number, a truth value, text, a struct with such a list, a type with a `Codec` of its own, or an
// optional, list or map by name of any of these. Reading is strict: a wrong type or a number out of range throws, since
// the good copy of a save is worth more than a guess.
#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>

namespace kibun::saved {

using Json = nlohmann::json;

template <typename T, typename Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

/// For the numbers and lists in a field, down to the next struct.
struct Bounds {
    double lowest = -1e12;
    double highest = 1e12;
    std::size_t longest = std::numeric_limits<std::size_t>::max();
};

inline void require_sound(bool sound) {
    if (!sound) throw std::runtime_error("damaged");
}

/// `write` sets `beyond_1` if it wrote something that 1.0 would drop and the user would miss.
template <typename T>
struct Codec;

class Writer {
public:
    Writer(Json& object, bool& beyond_1) : object_(object), beyond_1_(beyond_1) {}

    /// A field that every save has. Never add one: older saves would count as damaged.
    template <typename T>
    void required(const char* name, const T& value, Bounds /*unchecked*/ = {}) {
        object_[name] = Codec<T>::write(value, beyond_1_);
    }
    /// Left out while it is zero or empty, which must also be its default. Once it is not, the save is of format 2.
    template <typename T>
    void optional(const char* name, const T& value, Bounds /*unchecked*/ = {}) {
        if (value == T{}) return;
        required(name, value);
        beyond_1_ = true;
    }
    /// The same, for what nobody would miss after going back to 1.0. The save can stay in format 1.
    template <typename T>
    void expendable(const char* name, const T& value, Bounds /*unchecked*/ = {}) {
        bool ignored = false;
        Writer(object_, ignored).optional(name, value);
    }

private:
    Json& object_;
    bool& beyond_1_;
};

/// Takes each field out of the object, so that what is left is unknown.
class Reader {
public:
    explicit Reader(Json& object) : object_(object) { require_sound(object.is_object()); }

    template <typename T>
    void required(const char* name, T& value, Bounds bounds = {}) {
        Codec<T>::read(object_.at(name), value, bounds);
        object_.erase(name);
    }
    template <typename T>
    void optional(const char* name, T& value, Bounds bounds = {}) {
        if (object_.contains(name)) required(name, value, bounds);
    }
    template <typename T>
    void expendable(const char* name, T& value, Bounds bounds = {}) {
        optional(name, value, bounds);
    }

private:
    Json& object_;
};

template <typename T>
struct Codec {
    static Json write(const T& value, bool& beyond_1) {
        Json json = Json::object();
        Writer writer(json, beyond_1);
        fields(writer, value);
        return json;
    }
    static void read(Json& json, T& value, Bounds /*bounds*/) {
        Reader reader(json);
        fields(reader, value);
    }
};

template <typename T>
concept Plain = std::is_arithmetic_v<T> || std::same_as<T, std::string>;

template <Plain T>
struct Codec<T> {
    static Json write(const T& value, bool& /*beyond_1*/) { return value; }
    static void read(Json& json, T& value, Bounds bounds) {
        if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
            value = json.get<T>();
        } else {
            const auto number = json.get<double>();
            require_sound(number >= std::max(bounds.lowest, static_cast<double>(std::numeric_limits<T>::lowest())) &&
                          number <= std::min(bounds.highest, static_cast<double>(std::numeric_limits<T>::max())));
            value = static_cast<T>(number);
        }
    }
};

template <typename T>
struct Codec<std::optional<T>> {
    static Json write(const std::optional<T>& value, bool& beyond_1) {
        return value ? Codec<T>::write(*value, beyond_1) : Json();
    }
    static void read(Json& json, std::optional<T>& value, Bounds bounds) {
        if (!json.is_null()) Codec<T>::read(json, value.emplace(), bounds);
    }
};

template <typename T>
concept List = !Plain<T> && requires(T list) {
    list.front();
};

template <List T>
struct Codec<T> {
    using Item = Codec<typename T::value_type>;

    static Json write(const T& list, bool& beyond_1) {
        Json json = Json::array();
        for (const auto& item : list) json.push_back(Item::write(item, beyond_1));
        return json;
    }
    static void read(Json& json, T& list, Bounds bounds) {
        auto& items = json.get_ref<Json::array_t&>();
        require_sound(items.size() <= bounds.longest);
        if constexpr (requires { list.resize(0); }) list.resize(items.size());
        require_sound(items.size() == list.size());
        for (std::size_t index = 0; index < items.size(); ++index) Item::read(items[index], list[index], bounds);
    }
};

template <typename T, typename Order>
struct Codec<std::map<std::string, T, Order>> {
    static Json write(const std::map<std::string, T, Order>& map, bool& beyond_1) {
        Json json = Json::object();
        for (const auto& [name, item] : map) json[name] = Codec<T>::write(item, beyond_1);
        return json;
    }
    static void read(Json& json, std::map<std::string, T, Order>& map, Bounds bounds) {
        auto& items = json.get_ref<Json::object_t&>();
        require_sound(items.size() <= bounds.longest);
        for (auto& [name, item] : items) Codec<T>::read(item, map[name], bounds);
    }
};

}  // namespace kibun::saved
