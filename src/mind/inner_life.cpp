#include "mind/inner_life.h"

#include <algorithm>
#include <cmath>

#include "mind/affect.h"
#include "mind/episodes.h"
#include "mind/prediction.h"

namespace kibun {
namespace {

constexpr double energy_per_minute = 0.001;
constexpr double energy_per_reply = 0.002;
constexpr double energy_per_effort = 0.01;
/// Left alone this long, a ghost that is below the first energy rests until it is above the second.
constexpr int minutes_before_rest = 10;
constexpr double tired_energy = 0.4;
constexpr double rested_energy = 0.9;
/// The share of the `rest` stimulus that a minute of resting, or of being away, gives.
constexpr double rest_per_minute = 0.1;
constexpr double report_threshold = 2;

const InnerLife& newborn() {
    static const InnerLife life{newborn_gauges(), {}, {}};
    return life;
}

InnerLife* living(Mind& mind) {
    if (!mind.parameters.affect) return nullptr;
    std::optional<InnerLife>& life = mind.change(&Ledger::inner_life);
    return life ? &*life : &life.emplace(newborn());
}

Stirrings& stirrings(Mind& mind) {
    return mind.change(&Visit::stirrings);
}

const Gauges& change_of(const Mind& mind, StandardStimulus stimulus) {
    return mind.dictionary.stimuli[static_cast<std::size_t>(stimulus)].change;
}

void keep_to_level(const Mind& mind, InnerLife& life) {
    double& valence = life.gauges[Gauge::valence];
    if (valence * mind.level() < 0) valence = 0;
}

/// It only raises a flag: nothing that the ghost chooses depends on it.
void check_report(Mind& mind, const InnerLife& life, Time now) {
    const auto fresh = [&](const Episode& episode) { return now - episode.time < 10 * seconds_per_minute; };
    const double layers = activity(life.gauges) + (stirrings(mind).surprised ? 0.5 : 0) +
                          (std::any_of(life.episodes.begin(), life.episodes.end(), fresh) ? 0.3 : 0);
    const bool due = std::abs(now - life.last_report) >= mind.parameters.self_report_interval * seconds_per_minute;
    stirrings(mind).wants_to_report = due && layers > report_threshold && !strongest_feeling(life.gauges).empty();
}

void be_surprised(Mind& mind, InnerLife& life, const std::optional<PredictionError>& error) {
    if (!error) return;
    const Gauges before = life.gauges;
    stimulate(life.gauges, change_of(mind, StandardStimulus::novelty), error->size);
    stirrings(mind).unexpected = error->kind;
    stirrings(mind).surprised = true;
    mind.tracer.felt(error->kind, before, life.gauges);
}

void come_back(Mind& mind, InnerLife& life, Time now) {
    if (life.last_seen == 0) return;
    const Time minutes = std::max<Time>(now - life.last_seen, 0) / seconds_per_minute;
    stimulate(life.gauges, change_of(mind, StandardStimulus::rest), rest_per_minute * static_cast<double>(minutes));
    decay(life.gauges, static_cast<int>(std::min<Time>(minutes, 1000)));
    stirrings(mind).away_hours = static_cast<double>(minutes) / 60;
    if (minutes >= 60) be_surprised(mind, life, observe_arrival(life.expectations, now, stirrings(mind).away_hours));
}

/// How the last choice turned out, and how much energy was left, shape the next ones.
void learn_from_outcome(Mind& mind, InnerLife& life, StandardStimulus outcome) {
    std::optional<bool>& dared = stirrings(mind).dared;
    if (outcome == StandardStimulus::success && dared) {
        double& preference = life.gauges[Gauge::safe_preference];
        preference += 0.2 * ((*dared ? 0 : 0.3) - preference);
    }
    if (outcome == StandardStimulus::success || outcome == StandardStimulus::pain) dared.reset();
    if (outcome != StandardStimulus::success && outcome != StandardStimulus::tiring) return;
    const auto caution = [&] { return std::max(0.0, 2 * (0.3 - life.usual_energy)); };
    Gauges change;
    change[Gauge::energy_caution] = -caution();
    life.usual_energy = 0.7 * life.usual_energy + 0.3 * life.gauges[Gauge::energy];
    change[Gauge::energy_caution] += caution();
    learn_from(life.gauges, change);
}

}  // namespace

const InnerLife& inner_life_of(const Mind& mind) {
    return mind.parameters.affect && mind.state().inner_life ? *mind.state().inner_life : newborn();
}

double read_gauge(const Mind& mind, Gauge gauge) {
    const double value = inner_life_of(mind).gauges[gauge];
    return std::round((gauge == Gauge::fear_weight ? value : std::clamp(value, -1.0, 1.0)) * 1e6) / 1e6;
}

void wake_up(Mind& mind, const Turn& turn) {
    InnerLife* life = living(mind);
    if (life == nullptr) return;
    forget_a_little(life->gauges);
    come_back(mind, *life, turn.now);
    keep_to_level(mind, *life);
    life->last_seen = turn.now;
    life->resting = false;
}

void live_a_minute(Mind& mind, const Turn& turn) {
    InnerLife* life = living(mind);
    if (life == nullptr) return;
    // A long gap means that the computer slept.
    if (turn.now - life->last_seen >= 30 * seconds_per_minute) come_back(mind, *life, turn.now);
    life->last_seen = turn.now;

    Gauges& gauges = life->gauges;
    int& alone = stirrings(mind).minutes_alone;
    alone = std::min(alone + 1, minutes_before_rest);
    life->resting =
        alone == minutes_before_rest && gauges[Gauge::energy] < (life->resting ? rested_energy : tired_energy);
    feel_body(gauges);
    if (life->resting) {
        stimulate(gauges, change_of(mind, StandardStimulus::rest), rest_per_minute);
    } else {
        spend_energy(gauges, energy_per_minute);
    }
    decay(gauges);
    keep_to_level(mind, *life);
    check_report(mind, *life, turn.now);
}

void notice_attention(Mind& mind) {
    if (mind.visit().stirrings.minutes_alone != 0) stirrings(mind).minutes_alone = 0;
}

void feel(Mind& mind, const Turn& turn, Id stimulus, const std::string& note) {
    InnerLife* life = living(mind);
    if (life == nullptr) return;
    const auto& [name, change] = mind.dictionary.stimuli[stimulus];
    const Gauges before = life->gauges;
    const double valence = change[Gauge::valence];
    // The mood moves by a tenth as much. The stimulus brings its own pull on valence.
    mind.set_mood(mind.mood() + std::llround(valence * mind.parameters.max_senti / 10));
    stimulate(life->gauges, change);
    keep_to_level(mind, *life);
    learn_from(life->gauges, change);

    const bool standard = stimulus <= static_cast<Id>(StandardStimulus::success);
    if (standard) learn_from_outcome(mind, *life, static_cast<StandardStimulus>(stimulus));
    const double strength = *std::max_element(change.values.begin(), change.values.begin() + feeling_count);
    if (standard || strength >= 0.3) remember_episode(*life, {turn.now, name, note, std::max(strength, 0.3), valence});
    mind.tracer.felt(name, before, life->gauges);
    if (turn.occasion.by_user && valence != 0)
        be_surprised(mind, *life, observe_treatment(life->expectations, valence * 10));
    check_report(mind, *life, turn.now);
}

void feel_heard_words(Mind& mind, const Turn& turn, const std::vector<FoundWord>& found) {
    InnerLife* life = living(mind);
    if (life == nullptr) return;
    const WordTable& words = mind.dictionary.words;
    Id strongest = no_id;
    for (const FoundWord& each : found) {
        const Word& word = words[each.word];
        if (each.negated) continue;
        if (word.value * turn.heard_value() > 0 &&
            (strongest == no_id || std::abs(word.value) > std::abs(words[strongest].value)))
            strongest = each.word;
        if (!word.feeling) continue;
        const Gauges before = life->gauges;
        Gauges change;
        change[*word.feeling] = 0.1 + 0.04 * std::min(std::abs(word.value), 5);
        change[Gauge::arousal] = word.feeling == Gauge::sadness ? -0.05 : 0.05;
        stimulate(life->gauges, change);
        mind.tracer.felt(words.text(each.word), before, life->gauges);
    }

    const auto worth = static_cast<double>(std::clamp<std::int64_t>(turn.heard_value(), -10, 10));
    if (strongest != no_id && std::abs(worth) >= 4) {
        remember_episode(*life, {turn.now, worth > 0 ? "good_word" : "bad_word", std::string(words.text(strongest)),
                                 std::abs(worth) / 15, worth / 10});
    }
    if (worth != 0 && turn.occasion.partner.empty())
        be_surprised(mind, *life, observe_treatment(life->expectations, worth));
    check_report(mind, *life, turn.now);
}

void move_mood(Mind& mind, std::int64_t mood) {
    const int before = mind.mood();
    mind.set_mood(mood);
    const int mood_change = mind.mood() - before;
    InnerLife* life = mood_change == 0 ? nullptr : living(mind);
    if (life == nullptr) return;
    double& valence = life->gauges[Gauge::valence];
    valence =
        std::clamp(valence + static_cast<double>(mood_change) / std::max(mind.parameters.max_senti, 1), -1.0, 1.0);
    keep_to_level(mind, *life);
}

bool take_surprise(Mind& mind) {
    return std::exchange(mind.change_for_good(&Visit::stirrings).surprised, false);
}

bool take_report(Mind& mind, Time now) {
    if (!std::exchange(mind.change_for_good(&Visit::stirrings).wants_to_report, false)) return false;
    InnerLife* life = living(mind);
    if (life != nullptr) life->last_report = now;
    return life != nullptr;
}

void spend_on_reply(Mind& mind) {
    if (InnerLife* life = living(mind)) spend_energy(life->gauges, energy_per_reply);
}

double score_appeal(const Mind& mind, const Appeal& appeal) {
    return appeal_score(inner_life_of(mind).gauges, appeal);
}

void act_on_appeal(Mind& mind, const Appeal& appeal) {
    if (InnerLife* life = living(mind)) spend_energy(life->gauges, appeal.effort * energy_per_effort);
    stirrings(mind).dared = appeal.risky;
}

}  // namespace kibun
