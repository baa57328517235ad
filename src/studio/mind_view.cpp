#include "studio/mind_view.h"

#include <algorithm>

#include "mind/facts.h"
#include "mind/inner_life.h"
#include "text/characters.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun::studio {
namespace {

std::string in_quotes(std::string_view text) {
    std::string written = "\"";
    for (const char32_t c : to_code_points(text)) {
        if (narrow(c) == '"' || c == '\\') written += '\\';
        append_char(written, c);
    }
    return written + '"';
}

std::string literal_of(const Value& value) {
    if (value.is(Value::Kind::text) || value.is(Value::Kind::nothing)) return in_quotes(value.text());
    if (value.is(Value::Kind::truth)) return is_true(value) ? "true" : "false";
    if (!value.has_items()) return to_text(value);
    const bool map = value.is(Value::Kind::map);
    std::string items;
    for (std::size_t index = 0; index < value.items().size(); ++index) {
        items.append(index > 0 ? ", " : "").append(map ? literal_of(value.keys()[index]) + ": " : "");
        items += literal_of(value.items()[index]);
    }
    return map ? '{' + items + '}' : '[' + items + ']';
}

std::string field_of(const Value& value) {
    return value.is(Value::Kind::text) ? std::string(value.text()) : literal_of(value);
}

std::pair<double, double> range_of(Gauge gauge) {
    if (gauge == Gauge::fear_weight) return {1, 3};
    return {gauge == Gauge::valence ? -1 : 0, 1};
}

Json gauges_json(const Mind& mind) {
    Json gauges = Json::array();
    for (std::size_t index = 0; mind.parameters.affect && index < gauge_count; ++index) {
        const auto gauge = static_cast<Gauge>(index);
        gauges.push_back({{"id", gauge_names[index].en},
                          {"name", tr(gauge_names[index])},
                          {"value", read_gauge(mind, gauge)},
                          {"low", range_of(gauge).first},
                          {"high", range_of(gauge).second},
                          {"feeling", is_feeling(gauge)}});
    }
    return gauges;
}

Json variables_json(const Mind& mind) {
    const Dictionary& dictionary = mind.dictionary;
    Json variables = Json::array();
    for (Id id = 0; id < dictionary.variables.size(); ++id) {
        const Variable& variable = dictionary.variables[id];
        if (variable.life == Variable::Life::constant || dictionary.is_standard(variable.where.file)) continue;
        variables.push_back({{"name", dictionary.variable_names[id]}, {"value", field_of(mind.variable(id))}});
    }
    return variables;
}

Json waiting_json(const Mind& mind) {
    Json waiting = Json::array();
    const auto add = [&](const char* kind, const Appointment& appointment) {
        waiting.push_back({{"kind", kind}, {"block", appointment.block}, {"due", appointment.due}});
    };
    if (const std::optional<Appointment>& expected = mind.visit().expected) add("expected", *expected);
    if (const std::optional<Appointment>& next = mind.state().next_talk) add("next", *next);
    for (const Appointment& timer : mind.state().timers) add("timer", timer);
    return waiting;
}

}  // namespace

Json mind_json(const Mind& mind, Time now) {
    State remembered;
    mind.topics().store(remembered);
    Json topics = Json::array();
    for (const NamedTopic& topic : remembered.topics) topics.push_back(topic.title);
    Json facts = Json::array();
    for (const Fact* fact : facts_under(mind, "")) {
        facts.push_back(
            {{"key", fact->key},
             {"value", field_of(fact->value)},
             {"planned", fact->planned ? format_time(*fact->planned * seconds_per_day, "YYYY-MM-DD") : ""}});
    }
    return {{"now", now},
            {"mood", mind.mood()},
            {"most", mind.parameters.max_senti},
            {"level", mind.level()},
            {"topic", mind.topics().current()},
            {"bored", mind.topics().boring_title() != no_id},
            {"topics", topics},
            {"username", mind.username()},
            {"days", mind.day_count(now)},
            {"gauges", gauges_json(mind)},
            {"variables", variables_json(mind)},
            {"facts", facts},
            {"waiting", waiting_json(mind)}};
}

std::string assignment(const Mind& mind, const std::string& name, const std::string& typed) {
    const Id id = mind.dictionary.variable_names.find(name);
    const bool text = id != no_id ? mind.variable(id).is(Value::Kind::text) : name == "username" || name == "topic";
    return name + " = " + (text ? in_quotes(typed) : typed);
}

std::string remembering(const Mind& mind, const std::string& key, const std::string& typed) {
    const Fact* old = find_fact(mind, key);
    const bool text = old == nullptr || old->value.is(Value::Kind::text);
    return "remember(" + in_quotes(key) + ", " + (text ? in_quotes(typed) : typed) +
           (old != nullptr && old->planned ? ", " + std::to_string(*old->planned) : "") + ')';
}

std::string forgetting(const std::string& key) {
    return "forget(" + in_quotes(key) + ')';
}

void set_gauge(Mind& mind, const std::string& name, double value) {
    const std::optional<Gauge> gauge = gauge_named(name);
    if (!gauge || !mind.parameters.affect)
        throw Failure({"このゴーストに「{0}」という感情はありません。", "This ghost has no feeling \"{0}\"."}, {name});
    InnerLife life = inner_life_of(mind);
    life.gauges[*gauge] = std::clamp(value, range_of(*gauge).first, range_of(*gauge).second);
    mind.change_for_good(&Ledger::inner_life) = std::move(life);
}

}  // namespace kibun::studio
