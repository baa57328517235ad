#include "base/parameters.h"

#include <algorithm>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>

#include "base/limits.h"
#include "base/problems/files.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// One key, bound to its place in a Parameters.
struct Field {
    std::string key;
    std::string accepted;
    std::function<bool(std::string_view)> read;
    std::function<std::string()> write;
};

Field integer_field(std::string key, int& place, int lowest, int highest) {
    const auto read = [&place, lowest, highest](std::string_view text) {
        const std::optional<int> number = parse_integer(text);
        if (!number || *number < lowest || *number > highest) return false;
        place = *number;
        return true;
    };
    return {std::move(key), std::to_string(lowest) + " .. " + std::to_string(highest), read,
            [&place] { return std::to_string(place); }};
}

Field text_field(std::string key, std::string& place) {
    const auto read = [&place](std::string_view text) {
        place = text;
        return true;
    };
    return {std::move(key), {}, read, [&place] { return place; }};
}

/// The names stand for 0, 1, 2 and so on, round and round the first `count` values.
template <typename T>
Field named_field(std::string key, T& place, std::size_t count, const std::vector<std::string_view>& names) {
    std::string accepted;
    for (std::size_t index = 0; index < count; ++index) accepted += (index > 0 ? ", " : "") + std::string(names[index]);
    const auto read = [&place, count, names](std::string_view text) {
        const auto name = std::find(names.begin(), names.end(), fold(text));
        if (name != names.end()) place = static_cast<T>(static_cast<std::size_t>(name - names.begin()) % count);
        return name != names.end();
    };
    return {std::move(key), accepted, read,
            [&place, names] { return std::string(names[static_cast<std::size_t>(place)]); }};
}

Field switch_field(std::string key, bool& place) {
    return named_field(std::move(key), place, 2, {"0", "1", "false", "true", "off", "on", "no", "yes"});
}

Field seed_field(std::optional<std::uint64_t>& place) {
    const auto read = [&place](std::string_view text) {
        const std::optional<double> number = parse_number(text);
        const bool whole =
            number && *number >= 0 && *number <= 9e15 && format_number(*number).find('.') == std::string::npos;
        if (whole) place = static_cast<std::uint64_t>(*number);
        if (text.empty()) place.reset();
        return whole || text.empty();
    };
    return {"SEED", "0, 1, 2 ...", read, [&place] { return place ? std::to_string(*place) : ""; }};
}

Field clock_field(std::optional<Time>& place) {
    const auto read = [&place](std::string_view text) {
        const std::optional<Time> time = parse_time(text);
        if (time || text.empty()) place = time;
        return time || text.empty();
    };
    return {"CLOCK", "2026-04-01 07:30", read, [&place] { return place ? format_time(*place) : ""; }};
}

Field charset_field(Charset& place) {
    const auto read = [&place](std::string_view text) {
        const std::optional<Charset> charset = charset_named(fold(text));
        place = charset.value_or(place);
        return charset.has_value();
    };
    return {"CHARSET", "UTF-8, Shift_JIS", read, [&place] { return std::string(name_of(place)); }};
}

/// The fields that are refused would replace the prompt, change the form of the answer, or let the server pass the
/// conversation on to an address that the user has not agreed to.
Field request_fields_field(std::string& place) {
    const auto read = [&place](std::string_view text) {
        constexpr std::ptrdiff_t most_brackets = 32;  // Merging and writing JSON recurse.
        const auto fields = nlohmann::json::parse(text.data(), text.data() + text.size(), nullptr, false);
        const auto refused = {"model", "messages", "system", "stream", "tools", "mcp_servers"};
        const bool sound =
            text.empty() ||
            (fields.is_object() &&
             std::count_if(text.begin(), text.end(), [](char c) { return c == '{' || c == '['; }) <= most_brackets &&
             std::none_of(refused.begin(), refused.end(), [&](const char* name) { return fields.contains(name); }));
        if (sound) place = text;
        return sound;
    };
    return {"VOICE_EXTRA", R"({"temperature": 0.7} (≠ model, messages, system, stream, tools, mcp_servers))", read,
            [&place] { return place; }};
}

std::string level_key(char sign, std::size_t index, std::string_view what) {
    return sign + std::to_string(index + 1) + "_SENTI_" + std::string(what);
}

std::vector<Field> fields_of(Parameters& p) {
    constexpr int million = 1'000'000;
    std::vector<Field> fields;
    const auto add = [&](Field field) { fields.push_back(std::move(field)); };
    const auto add_levels = [&](char sign, std::string_view what, std::array<int, highest_level>& places) {
        for (std::size_t index = 0; index < places.size(); ++index) {
            add(integer_field(level_key(sign, index, what), places[index], -million, million));
        }
    };
    add(integer_field("MAX_SENTI", p.max_senti, 0, million));
    add_levels('P', "THRESHOLD", p.plus_thresholds);
    add_levels('M', "THRESHOLD", p.minus_thresholds);
    add_levels('P', "ADJUSTMENT", p.plus_adjustments);
    add_levels('M', "ADJUSTMENT", p.minus_adjustments);
    add(text_field("UNDEFINED_WORD", p.undefined_word));
    add(integer_field("TALK_INTERVAL", p.talk_interval, 0, million));
    add(integer_field("TALK_INTERVAL_DETAIL", p.talk_interval_detail, 0, million));
    add(integer_field("TALK_INTERVAL_ADDITION", p.talk_interval_addition, 0, million));
    add(integer_field("GHOST_TALK_TURNS", p.ghost_talk_turns, 0, 100));
    add(seed_field(p.seed));
    add(clock_field(p.clock));
    add(switch_field("AUTO_WAIT", p.auto_wait));
    add(integer_field("SHORT_WAIT", p.short_wait_ms, 0, 10'000));
    add(integer_field("LONG_WAIT", p.long_wait_ms, 0, 10'000));
    add(integer_field("STROKE_MOVES", p.stroke_moves, 1, 10'000));
    add(integer_field("STROKE_RESET", p.stroke_reset_seconds, 1, million));
    add(text_field("STYLE", p.style));
    add(switch_field("NEGATION", p.negation));
    add(switch_field("HEARD_TOPICS", p.heard_topics));
    add(switch_field("AFFECT", p.affect));
    add(integer_field("SELF_REPORT_INTERVAL", p.self_report_interval, 0, million));
    add(switch_field("LIVE_RELOAD", p.live_reload));
    add(integer_field("SCAN_DEPTH", p.scan_depth, 1, static_cast<int>(limits::messages)));
    add(integer_field("RECURSION_DEPTH", p.recursion_depth, 0, 10));
    add(integer_field("MAX_CONTEXT", p.max_context, 1, 10 * million));
    add(integer_field("LORE_BUDGET_PERCENT", p.lore_budget_percent, 0, 100));
    add(integer_field("LORE_BUDGET_CAP", p.lore_budget_cap, 0, 10 * million));
    add(named_field("VOICE", p.voice.service, 3, {"off", "openai", "anthropic", ""}));
    add(text_field("VOICE_URL", p.voice.url));
    add(text_field("VOICE_MODEL", p.voice.model));
    add(switch_field("VOICE_FIRST", p.voice.first));
    add(integer_field("VOICE_TIMEOUT", p.voice.timeout_seconds, 1, 600));
    add(integer_field("VOICE_MAX_TOKENS", p.voice.max_tokens, 1, 100'000));
    add(switch_field("VOICE_REASONING", p.voice.reasoning));
    add(request_fields_field(p.voice.extra));
    add(text_field("BASE", p.base));
    add(switch_field("BASE_FIRST", p.base_first));
    add(integer_field("TALK_SHARE", p.talk_share, 0, 100));
    add(named_field("LANGUAGE", p.language, 2, {"ja", "en"}));
    add(charset_field(p.charset));
    return fields;
}

void apply_to_fields(Parameters& parameters, const std::vector<Field>& fields, const Setting& setting) {
    const std::string key = fold(setting.key);
    if (key.starts_with("speaker.") || key.starts_with("face.") || key.starts_with("level_face.")) {
        parameters.cast.push_back(setting);
        return;
    }
    for (const Field& field : fields) {
        if (!equal_ignoring_case(field.key, key)) continue;
        if (!field.read(setting.value)) throw Mistake(problem::bad_parameter, setting.where, field.key, field.accepted);
        return;
    }
    NearestName nearest(key);
    for (const Field& field : fields) nearest.consider(field.key);
    throw Mistake(problem::unknown_parameter, setting.where, setting.key).suggesting(nearest.best());
}

/// Blames whichever of two neighbouring thresholds the file sets.
void check_thresholds(const Parameters& p, const std::map<std::string, Location>& places, Reporter& reporter) {
    const auto check = [&](const std::string& outer, int outer_value, const std::string& inner, int inner_value) {
        auto place = places.find(fold(outer));
        if (place == places.end()) place = places.find(fold(inner));
        if (outer_value > inner_value || place == places.end()) return;
        reporter.report(problem::thresholds_out_of_order, place->second, outer, inner);
    };
    const auto key = [](char sign, std::size_t index) { return level_key(sign, index, "THRESHOLD"); };
    check(key('P', 0), p.plus_thresholds[0] + 1, key('M', 0), p.minus_thresholds[0]);
    for (std::size_t index = 1; index < highest_level; ++index) {
        check(key('P', index), p.plus_thresholds[index], key('P', index - 1), p.plus_thresholds[index - 1]);
        check(key('M', index), -p.minus_thresholds[index], key('M', index - 1), -p.minus_thresholds[index - 1]);
    }
    check("MAX_SENTI", p.max_senti, key('P', highest_level - 1), p.plus_thresholds.back());
    check("MAX_SENTI", p.max_senti, key('M', highest_level - 1), -p.minus_thresholds.back());
}

}  // namespace

void apply_settings(Parameters& parameters, const std::vector<Setting>& settings, Reporter& reporter) {
    const std::vector<Field> fields = fields_of(parameters);
    std::map<std::string, Location> places;
    for (const Setting& setting : settings) {
        if (!reporter.attempt([&] { apply_to_fields(parameters, fields, setting); })) continue;
        const auto [place, first] = places.emplace(fold(setting.key), setting.where);
        if (!first)
            reporter.report(problem::repeated_parameter, setting.where, setting.key,
                            std::to_string(place->second.line));
    }
    check_thresholds(parameters, places, reporter);
}

std::vector<Setting> list_parameters(const Parameters& parameters) {
    Parameters copy = parameters;
    std::vector<Setting> settings;
    for (const Field& field : fields_of(copy)) settings.push_back({field.key, field.write(), {}});
    settings.insert(settings.end(), parameters.cast.begin(), parameters.cast.end());
    return settings;
}

Charset declared_charset(std::string_view ini_bytes) {
    Reporter ignored;
    Charset charset = Charset::utf8;
    for (const Setting& setting : read_ini({no_id, replace_invalid(ini_bytes)}, ignored)) {
        if (fold(setting.key) == "charset") charset_field(charset).read(setting.value);
    }
    return charset;
}

}  // namespace kibun
