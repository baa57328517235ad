// To save something new, add one `optional` or `expendable` line to its struct's list of fields: see save_fields.h.
// To change what a field means, raise `save_format` and add a migration to save_history.cpp.
#include "store/save_format.h"

#include "base/limits.h"
#include "mind/episodes.h"
#include "store/save_fields.h"
#include "store/save_history.h"
#include "text/strings.h"

namespace kibun::saved {
namespace {

constexpr Bounds whole{-1e9, 1e9};
constexpr Bounds count{0, 1e9};
constexpr Bounds gauge{-10, 10};
constexpr int fingerprint_digits = 8;

std::uint64_t read_hex(std::string_view text) {
    const std::optional<std::uint64_t> number = parse_hex(text);
    require_sound(number.has_value());
    return number.value_or(0);
}

/// A list is an array, a map is `{"map": [key, value, …]}`, and outside text is `{"outside": text}`.
Json write_value(const Value& value, bool& beyond_1) {
    Json items = Json::array();
    switch (value.kind()) {
        case Value::Kind::nothing: beyond_1 = true; return nullptr;
        case Value::Kind::truth: return is_true(value);
        case Value::Kind::number:
            if (std::abs(value.number()) < 1e15 && value.number() == std::floor(value.number()))
                return static_cast<std::int64_t>(value.number());
            return value.number();
        case Value::Kind::text:
            return value.is_outside() ? Json::object({{"outside", value.text()}}) : Json(value.text());
        case Value::Kind::list:
        case Value::Kind::map: break;
    }
    beyond_1 = true;
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        if (value.is(Value::Kind::map)) items.push_back(write_value(value.keys()[index], beyond_1));
        items.push_back(write_value(value.items()[index], beyond_1));
    }
    return value.is(Value::Kind::list) ? items : Json::object({{"map", std::move(items)}});
}

Value read_value(const Json& json) {
    if (json.is_null()) return {};
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_number()) {
        require_sound(std::abs(json.get<double>()) <= 1e100);
        return json.get<double>();
    }
    if (json.contains("outside")) return Value::outside(json.at("outside").get_ref<const std::string&>());
    std::vector<Value> items;
    for (const Json& item : (json.is_array() ? json : json.at("map")).get_ref<const Json::array_t&>())
        items.push_back(read_value(item));
    return json.is_array() ? Value::list(std::move(items)) : map_of_pairs(items);
}

/// 1.0 reads only plain text in a variable, so those that hold outside text are listed apart.
void list_outside_variables(Json& save) {
    for (auto& [name, value] : save["variables"].get_ref<Json::object_t&>()) {
        if (!value.contains("outside")) continue;
        value = Json(value["outside"]);
        save["outside_variables"].push_back(name);
    }
}

void mark_outside_variables(Reader& reader, ByName<Value>& variables) {
    std::vector<std::string> names;
    reader.expendable("outside_variables", names);
    for (const std::string& name : names) {
        const auto found = variables.find(name);
        if (found != variables.end() && found->second.is(Value::Kind::text))
            found->second = Value::outside(found->second.text());
    }
}

}  // namespace

template <>
struct Codec<Value> {
    static Json write(const Value& value, bool& beyond_1) { return write_value(value, beyond_1); }
    static void read(Json& json, Value& value, Bounds /*bounds*/) { value = read_value(json); }
};

/// Fingerprints, joined into one text.
template <>
struct Codec<std::vector<std::uint32_t>> {
    static Json write(const std::vector<std::uint32_t>& fingerprints, bool& /*beyond_1*/) {
        std::string text;
        for (const std::uint32_t fingerprint : fingerprints) text += to_hex(fingerprint, fingerprint_digits);
        return text;
    }
    static void read(Json& json, std::vector<std::uint32_t>& fingerprints, Bounds /*bounds*/) {
        const std::string_view text = json.get_ref<const std::string&>();
        require_sound(text.size() % fingerprint_digits == 0);
        for (std::size_t at = 0; at < text.size(); at += fingerprint_digits)
            fingerprints.push_back(static_cast<std::uint32_t>(read_hex(text.substr(at, fingerprint_digits))));
    }
};

/// By whole fingerprint.
template <typename T>
struct Codec<std::map<std::uint64_t, T>> {
    static Json write(const std::map<std::uint64_t, T>& map, bool& beyond_1) {
        Json json = Json::object();
        for (const auto& [fingerprint, item] : map) json[to_hex(fingerprint, 16)] = Codec<T>::write(item, beyond_1);
        return json;
    }
    static void read(Json& json, std::map<std::uint64_t, T>& map, Bounds bounds) {
        for (auto& [hex, item] : json.get_ref<Json::object_t&>()) Codec<T>::read(item, map[read_hex(hex)], bounds);
    }
};

void fields(auto& field, Is<NamedTopic> auto& topic) {
    field.required("title", topic.title);
    field.required("genre", topic.genre);
}

void fields(auto& field, Is<Firing> auto& firing) {
    field.required("reply", firing.reply);
    field.required("time", firing.time);
}

void fields(auto& field, Is<Message> auto& message) {
    field.required("heard", message.heard);
    field.required("text", message.text);
}

void fields(auto& field, Is<Recollection> auto& recollection) {
    field.required("text", recollection.text);
    field.required("value", recollection.value, whole);
    field.expendable("time", recollection.time);
}

void fields(auto& field, Is<Appointment> auto& appointment) {
    field.required("block", appointment.block);
    field.optional("arguments", appointment.arguments);
    field.optional("due", appointment.due);
}

void fields(auto& field, Is<Fact> auto& fact) {
    field.required("key", fact.key);
    field.required("value", fact.value);
    field.required("told", fact.told);
    field.optional("planned", fact.planned);
    field.required("order", fact.order);
}

void fields(auto& field, Is<Gauges> auto& gauges) {
    for (std::size_t index = 0; index < gauge_count; ++index)
        field.required(std::string(gauge_names[index].en).c_str(), gauges.values[index], gauge);
}

void fields(auto& field, Is<Expectations> auto& expectations) {
    field.required("arrivals", expectations.arrivals, count);
    field.required("arrival_hours", expectations.arrival_hours, {0, 1e6});
    field.required("away_hours", expectations.away_hours, {0, 1e12});
    field.required("treatments", expectations.treatments, count);
    field.required("treatment", expectations.treatment, {-100, 100});
}

void fields(auto& field, Is<Episode> auto& episode) {
    field.required("time", episode.time);
    field.required("kind", episode.kind);
    field.required("note", episode.note);
    field.required("strength", episode.strength, {0, 10});
    field.required("valence", episode.valence, gauge);
}

void fields(auto& field, Is<InnerLife> auto& life) {
    field.required("gauges", life.gauges);
    field.required("expectations", life.expectations);
    field.required("episodes", life.episodes, {.longest = most_episodes});
    field.required("usual_energy", life.usual_energy, gauge);
    field.required("resting", life.resting);
    field.required("last_seen", life.last_seen);
    field.required("last_report", life.last_report);
}

void fields(auto& field, Is<State> auto& state) {
    field.required("mood", state.mood, whole);
    field.required("username", state.username);
    field.required("variables", state.variables);
    field.required("topics", state.topics, {.longest = 1000});
    field.required("previous_sentence", state.previous_sentence, count);
    field.required("used", state.used);
    field.required("recent_talks", state.recent_talks);
    field.required("toggles", state.toggles);
    field.required("firings", state.firings);
    field.required("replies", state.replies);
    field.required("days", state.days, count);
    field.required("last_day", state.last_day);
    field.required("messages", state.messages, {.longest = limits::messages});
    field.required("rotations", state.rotations, count);
    field.required("recollections", state.recollections, {.longest = limits::eliza_memories});
    field.required("inner_life", state.inner_life);
    field.optional("facts", state.facts, {.longest = limits::facts});
    field.optional("timers", state.timers, {.longest = limits::timers});
    field.optional("next_talk", state.next_talk);
    field.expendable("seen_talks", state.seen_talks);
    field.expendable("utc_offset", state.utc_offset, {-1e6, 1e6});
}

namespace {

void require_shallow(const Json& json, int levels) {
    if (!json.is_structured()) return;
    require_sound(levels > 0);
    for (const Json& item : json) require_shallow(item, levels - 1);
}

/// Writing JSON recurses, and so may reading a value, on a stack that is the baseware's.
Json parse_shallow(std::string_view bytes) {
    constexpr int deepest = 64;
    Json json = Json::parse(bytes.data(), bytes.data() + bytes.size());
    require_shallow(json, deepest);
    return json;
}

}  // namespace
}  // namespace kibun::saved

namespace kibun {

WrittenSave write_save(const State& state, const UnknownFields& unknown) {
    saved::Json json = unknown.json.empty() ? saved::Json::object() : saved::parse_shallow(unknown.json);
    bool beyond_1 = unknown.format > 1;
    saved::Writer writer(json, beyond_1);
    saved::fields(writer, state);
    saved::list_outside_variables(json);
    json["format"] = save_format;
    const int format = !beyond_1 && saved::step_back_to_format_1(json) ? 1 : save_format;
    return {format, json.dump(1) + '\n'};
}

std::string write_save(const State& state) {
    return write_save(state, {}).bytes;
}

ParsedSave parse_save(std::string_view bytes) {
    ParsedSave save;
    try {
        saved::Json json = saved::parse_shallow(bytes);
        saved::Reader reader(json);
        reader.required("format", save.format, {.lowest = 1});
        if (save.format > save_format) return save;
        saved::migrate(json, save.format);
        saved::fields(reader, save.state.emplace());
        saved::mark_outside_variables(reader, save.state->variables);
        if (!json.empty()) save.unknown = {json.dump(), save.format};
    } catch (const saved::Json::exception&) {
        save.state.reset();
    } catch (const std::runtime_error&) {
        save.state.reset();
    }
    return save;
}

}  // namespace kibun
