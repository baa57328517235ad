#include "ghost/resources.h"

#include <algorithm>
#include <cmath>

#include "mind/inner_life.h"
#include "speech/script_writer.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

constexpr std::size_t longest_name = 100;

/// Chart 0 is the nine feelings. Chart 1 is the body and the character. Every axis runs from 0 to 100.
std::string ai_graph(const Mind& mind, std::string_view chart) {
    if (!mind.parameters.affect || (chart != "0" && chart != "1")) return {};
    std::string values;
    std::string labels;
    std::string zeros;
    std::string maxima;
    for (std::size_t index = chart == "0" ? 0 : feeling_count; index < (chart == "0" ? feeling_count : gauge_count);
         ++index) {
        const auto gauge = static_cast<Gauge>(index);
        double share = read_gauge(mind, gauge);
        if (gauge == Gauge::valence || gauge == Gauge::arousal) share = (share + 1) / 2;
        if (gauge == Gauge::fear_weight) share = (share - 1) / 2;
        if (gauge == Gauge::safe_preference) share /= 0.3;
        if (gauge == Gauge::energy_caution) share /= 0.6;
        const std::string comma = values.empty() ? "" : ",";
        values += comma + std::to_string(std::lround(std::clamp(share, 0.0, 1.0) * 100));
        labels += comma + std::string(gauge_names[index].in(mind.parameters.language));
        zeros += comma + "0";
        maxima += comma + "100";
    }
    return values + '\x01' + labels + '\x01' + zeros + '\x01' + maxima;
}

}  // namespace

std::string_view identity_resource(std::string_view id) {
    if (id == "version") return KIBUN_VERSION;
    if (id == "name") return "Kibun";
    return id == "craftman" || id == "craftmanw" ? "The Kibun project" : "";
}

std::string answer_resource(Exchange& exchange) {
    const Mind& mind = exchange.mind;
    const std::string_view id = exchange.request.id;
    const Id block = mind.dictionary.block_names.find(id);
    if (block != no_id && mind.dictionary.blocks[block].resource) exchange.say(block);
    if (!exchange.spoke()) {
        if (exchange.base_answered()) return {};
        if (id == "getaistate") return ai_graph(mind, "0");
        if (id == "getaistateex") return ai_graph(mind, exchange.request.reference(0));
        if (exchange.base != nullptr) return {};
        if (id != "username" || !mind.state().username) return std::string(identity_resource(id));
        exchange.speech.add_text(*mind.state().username);
    }
    return Script::write_plain(exchange.speech, id.ends_with("sites") || id.starts_with("getaistate")).text();
}

std::string translate(Exchange& exchange) {
    const std::string_view original = exchange.base_answered() ? exchange.base->value : exchange.request.reference(0);
    if (original.empty() && exchange.base_answered()) return {};
    const MaskedScript script(original, exchange.turn.salt);
    std::vector<std::string_view> references = exchange.request.references;
    references.resize(std::max<std::size_t>(references.size(), 1));
    references[0] = script.text();
    exchange.turn.occasion.references = references;
    exchange.call = Call::with({Value::outside(script.text())});
    const bool rewritten = exchange.say(exchange.request.id);
    exchange.turn.occasion.references = {};
    return rewritten ? Script::write_translated(exchange.speech, script).text() : std::string();
}

void note_nickname(Mind& mind, std::string_view name) {
    mind.change_for_good(&Visit::nickname) = compose(shorten(trim(name), longest_name));
}

void note_other_ghosts(Mind& mind, const Request& request) {
    std::vector<std::string>& ghosts = mind.change_for_good(&Visit::other_ghosts) = {};
    for (const std::string_view reference : request.references) {
        // Each ghost is a name and two surfaces. ninix-aya puts them all in one Reference.
        const std::vector<std::string_view> fields = split(reference, U"\x01\x02");
        for (std::size_t index = 0; index < fields.size(); ++index) {
            if (index == 0 || !parse_integer(fields[index])) ghosts.push_back(shorten(fields[index], longest_name));
        }
    }
}

}  // namespace kibun
