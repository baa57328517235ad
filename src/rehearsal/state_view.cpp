#include "rehearsal/state_view.h"

#include <cmath>

#include "mind/affect.h"
#include "mind/inner_life.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

void add_item(std::string& list, const std::string& item) {
    list.append(list.empty() ? "" : ", ") += item;
}

void add_inner_life(const Mind& mind, std::vector<std::string>& lines) {
    std::string feelings;
    std::string character;
    for (std::size_t index = 0; index < gauge_count; ++index) {
        const double value = read_gauge(mind, static_cast<Gauge>(index));
        add_item(index < feeling_count ? feelings : character, tr(gauge_names[index]) + ' ' + two_places(value));
    }
    lines.push_back(tr({"感情: {0}", "feelings: {0}"}, {feelings}));
    lines.push_back(tr({"体と性格: {0}", "body and character: {0}"}, {character}));
    std::string episodes;
    for (const Episode& episode : inner_life_of(mind).episodes)
        add_item(episodes, episode.kind + (episode.note.empty() ? "" : " (" + episode.note + ")"));
    lines.push_back(tr({"思い出: {0}", "episodes: {0}"}, {episodes}));
}

}  // namespace

std::string state_summary(const Mind& mind) {
    const std::string topic = mind.topics().current();
    std::string line = tr({"気分 {0}、レベル {1}、話題 {2}", "mood {0}, level {1}, topic {2}"},
                          {std::to_string(mind.mood()), std::to_string(mind.level()), topic.empty() ? "-" : topic});
    if (mind.topics().boring_title() != no_id) line += tr({"（飽きた）", " (bored)"});
    const std::optional<Gauge> feeling = gauge_named(strongest_feeling(inner_life_of(mind).gauges));
    if (mind.parameters.affect && feeling)
        line += tr({"、気持ち {0}", ", feeling {0}"}, {tr(gauge_names[static_cast<std::size_t>(*feeling)])});
    return without_controls(line);
}

std::vector<std::string> state_details(Mind& mind, Time now) {
    const State state = mind.snapshot();
    const Dictionary& dictionary = mind.dictionary;
    std::vector<std::string> lines{state_summary(mind),
                                   tr({"時刻 {0}、{1} 日目、ユーザー名 {2}", "time {0}, day {1}, username {2}"},
                                      {format_time(now), std::to_string(mind.day_count(now)), mind.username()})};
    std::string titles;
    for (const NamedTopic& topic : state.topics) add_item(titles, topic.title);
    lines.push_back(tr({"短期記憶（古い順）: {0}", "titles, oldest first: {0}"}, {titles}));
    for (Id id = 0; id < dictionary.variables.size(); ++id) {
        const Variable& variable = dictionary.variables[id];
        if (variable.life != Variable::Life::constant && !dictionary.is_standard(variable.where.file))
            lines.push_back(dictionary.variable_names[id] + " = " + to_text(mind.variable(id)));
    }
    for (const auto& [folded, fact] : state.facts) {
        const std::string day = fact.planned ? format_time(*fact.planned * seconds_per_day, " (YYYY-MM-DD)") : "";
        lines.push_back(
            tr({"覚えていること: {0} = {1}{2}", "fact: {0} = {1}{2}"}, {fact.key, to_text(fact.value), day}));
    }
    for (const Appointment& timer : state.timers)
        lines.push_back(tr({"タイマー: {0}（{1}）", "timer: {0} at {1}"}, {timer.block, format_time(timer.due)}));
    if (state.next_talk) lines.push_back(tr({"次のトーク: {0}", "next talk: {0}"}, {state.next_talk->block}));
    if (const std::optional<Appointment>& expected = mind.visit().expected)
        lines.push_back(tr({"返事待ち: {0}", "expecting: {0}"}, {expected->block}));
    for (const auto& [id, on] : state.toggles)
        lines.push_back(
            tr(on ? Bilingual{"有効: {0}", "enabled: {0}"} : Bilingual{"無効: {0}", "disabled: {0}"}, {id}));
    for (const Recollection& memory : state.recollections)
        lines.push_back(tr({"あとで言うこと: {0}", "to bring up: {0}"}, {memory.text}));
    if (mind.parameters.affect) add_inner_life(mind, lines);
    for (std::string& line : lines) line = without_controls(line);
    return lines;
}

}  // namespace kibun
