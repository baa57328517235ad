#include "store/save_format.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/limits.h"
#include "mind/episodes.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

using Json = nlohmann::json;

// Reading is strict. A field that is missing or out of range means damage, and the good copy is worth more than a
// guess.

void require_sound(bool sound) {
    if (!sound) throw std::runtime_error("damaged");
}

double read_number(const Json& json, double lowest, double highest) {
    require_sound(json.is_number());
    const auto number = json.get<double>();
    require_sound(number >= lowest && number <= highest);
    return number;
}

int read_int(const Json& json, double lowest = 0) {
    return static_cast<int>(read_number(json, lowest, 1e9));
}

std::int64_t read_count(const Json& json) {
    return static_cast<std::int64_t>(read_number(json, -1e12, 1e12));
}

const Json::array_t& read_array(const Json& json, std::size_t longest) {
    const auto& array = json.get_ref<const Json::array_t&>();
    require_sound(array.size() <= longest);
    return array;
}

const Json::object_t& read_object(const Json& json) {
    return json.get_ref<const Json::object_t&>();
}

std::uint64_t read_hex(std::string_view text) {
    const std::optional<std::uint64_t> number = parse_hex(text);
    require_sound(number.has_value());
    return number.value_or(0);
}

constexpr int fingerprint_digits = 8;

std::string write_fingerprints(const std::vector<std::uint32_t>& fingerprints) {
    std::string text;
    for (const std::uint32_t fingerprint : fingerprints) text += to_hex(fingerprint, fingerprint_digits);
    return text;
}

std::vector<std::uint32_t> read_fingerprints(const Json& json) {
    const std::string_view text = json.get_ref<const std::string&>();
    require_sound(text.size() % fingerprint_digits == 0);
    std::vector<std::uint32_t> fingerprints;
    for (std::size_t at = 0; at < text.size(); at += fingerprint_digits) {
        fingerprints.push_back(static_cast<std::uint32_t>(read_hex(text.substr(at, fingerprint_digits))));
    }
    return fingerprints;
}

Json write_value(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        const bool whole = std::abs(*number) < 1e15 && *number == std::floor(*number);
        return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
    }
    return std::holds_alternative<bool>(value) ? Json(std::get<bool>(value)) : Json(std::get<std::string>(value));
}

Value read_value(const Json& json) {
    if (json.is_number()) return read_number(json, -1e100, 1e100);
    return json.is_boolean() ? Value(json.get<bool>()) : Value(json.get<std::string>());
}

Json write_inner_life(const InnerLife& life) {
    Json json;
    for (std::size_t index = 0; index < gauge_count; ++index)
        json["gauges"][std::string(gauge_names[index].en)] = life.gauges.values[index];
    Json& expectations = json["expectations"];
    expectations["arrivals"] = life.expectations.arrivals;
    for (const double weight : life.expectations.arrival_hours) expectations["arrival_hours"].push_back(weight);
    expectations["away_hours"] = life.expectations.away_hours;
    expectations["treatments"] = life.expectations.treatments;
    expectations["treatment"] = life.expectations.treatment;
    Json& episodes = json["episodes"] = Json::array();
    for (const Episode& episode : life.episodes) {
        Json& each = episodes.emplace_back();
        each["time"] = episode.time;
        each["kind"] = episode.kind;
        each["note"] = episode.note;
        each["strength"] = episode.strength;
        each["valence"] = episode.valence;
    }
    json["usual_energy"] = life.usual_energy;
    json["resting"] = life.resting;
    json["last_seen"] = life.last_seen;
    json["last_report"] = life.last_report;
    return json;
}

InnerLife read_inner_life(const Json& json) {
    InnerLife life;
    for (std::size_t index = 0; index < gauge_count; ++index) {
        life.gauges.values[index] = read_number(json.at("gauges").at(std::string(gauge_names[index].en)), -10, 10);
    }
    const Json& expectations = json.at("expectations");
    life.expectations.arrivals = read_int(expectations.at("arrivals"));
    for (std::size_t hour = 0; hour < life.expectations.arrival_hours.size(); ++hour) {
        life.expectations.arrival_hours[hour] = read_number(expectations.at("arrival_hours").at(hour), 0, 1e6);
    }
    life.expectations.away_hours = read_number(expectations.at("away_hours"), 0, 1e12);
    life.expectations.treatments = read_int(expectations.at("treatments"));
    life.expectations.treatment = read_number(expectations.at("treatment"), -100, 100);
    for (const Json& each : read_array(json.at("episodes"), most_episodes)) {
        life.episodes.push_back({read_count(each.at("time")), each.at("kind").get<std::string>(),
                                 each.at("note").get<std::string>(), read_number(each.at("strength"), 0, 10),
                                 read_number(each.at("valence"), -10, 10)});
    }
    life.usual_energy = read_number(json.at("usual_energy"), -10, 10);
    life.resting = json.at("resting").get<bool>();
    life.last_seen = read_count(json.at("last_seen"));
    life.last_report = read_count(json.at("last_report"));
    return life;
}

State read_state(const Json& json) {
    constexpr std::size_t longest_list = 1000;
    State state;
    state.mood = read_int(json.at("mood"), -1e9);
    if (!json.at("username").is_null()) state.username = json.at("username").get<std::string>();
    for (const auto& [name, value] : read_object(json.at("variables"))) state.variables[fold(name)] = read_value(value);
    for (const Json& topic : read_array(json.at("topics"), longest_list)) {
        state.topics.push_back({topic.at("title").get<std::string>(), topic.at("genre").get<std::string>()});
    }
    state.previous_sentence = static_cast<std::size_t>(read_int(json.at("previous_sentence")));
    for (const auto& [name, used] : read_object(json.at("used"))) state.used[fold(name)] = read_fingerprints(used);
    state.recent_talks = read_fingerprints(json.at("recent_talks"));
    require_sound(state.recent_talks.size() <= longest_list);
    for (const auto& [name, on] : read_object(json.at("toggles"))) state.toggles[fold(name)] = on.get<bool>();
    for (const auto& [name, firing] : read_object(json.at("firings")))
        state.firings[name] = {read_count(firing.at("reply")), read_count(firing.at("time"))};
    state.replies = read_count(json.at("replies"));
    state.days = read_int(json.at("days"));
    state.last_day = read_count(json.at("last_day"));
    for (const Json& message : read_array(json.at("messages"), limits::messages)) {
        state.messages.push_back({message.at("heard").get<bool>(), message.at("text").get<std::string>()});
    }
    for (const auto& [pattern, next] : read_object(json.at("rotations")))
        state.rotations[read_hex(pattern)] = static_cast<std::uint32_t>(read_int(next));
    for (const Json& memory : read_array(json.at("recollections"), limits::eliza_memories)) {
        state.recollections.push_back({memory.at("text").get<std::string>(), read_int(memory.at("value"), -1e9)});
    }
    if (!json.at("inner_life").is_null()) state.inner_life = read_inner_life(json.at("inner_life"));
    for (const auto& [origin, agreed] : read_object(json.at("voice_addresses")))
        state.voice_addresses[origin] = agreed.get<bool>();
    return state;
}

}  // namespace

std::string write_save(const State& state) {
    Json json;
    for (const char* name : {"variables", "used", "toggles", "firings", "rotations", "voice_addresses"})
        json[name] = Json::object();
    for (const char* name : {"topics", "messages", "recollections"}) json[name] = Json::array();
    json["format"] = save_format;
    json["mood"] = state.mood;
    json["username"] = state.username ? Json(*state.username) : Json();
    for (const auto& [name, value] : state.variables) json["variables"][name] = write_value(value);
    for (const NamedTopic& topic : state.topics) {
        Json& each = json["topics"].emplace_back();
        each["title"] = topic.title;
        each["genre"] = topic.genre;
    }
    json["previous_sentence"] = state.previous_sentence;
    for (const auto& [name, used] : state.used) json["used"][name] = write_fingerprints(used);
    json["recent_talks"] = write_fingerprints(state.recent_talks);
    for (const auto& [name, on] : state.toggles) json["toggles"][name] = on;
    for (const auto& [name, firing] : state.firings) {
        json["firings"][name]["reply"] = firing.reply;
        json["firings"][name]["time"] = firing.time;
    }
    json["replies"] = state.replies;
    json["days"] = state.days;
    json["last_day"] = state.last_day;
    for (const Message& message : state.messages) {
        Json& each = json["messages"].emplace_back();
        each["heard"] = message.heard;
        each["text"] = message.text;
    }
    for (const auto& [pattern, next] : state.rotations) json["rotations"][to_hex(pattern, 16)] = next;
    for (const Recollection& memory : state.recollections) {
        Json& each = json["recollections"].emplace_back();
        each["text"] = memory.text;
        each["value"] = memory.value;
    }
    json["inner_life"] = state.inner_life ? write_inner_life(*state.inner_life) : Json();
    for (const auto& [origin, agreed] : state.voice_addresses) json["voice_addresses"][origin] = agreed;
    return json.dump(1) + '\n';
}

ParsedSave parse_save(std::string_view bytes) {
    ParsedSave save;
    try {
        const Json json = Json::parse(bytes.data(), bytes.data() + bytes.size());
        save.format = read_int(json.at("format"), 1);
        if (save.format == save_format) save.state = read_state(json);
    } catch (const Json::exception&) {
        save.state.reset();
    } catch (const std::runtime_error&) {
        save.state.reset();
    }
    return save;
}

}  // namespace kibun
