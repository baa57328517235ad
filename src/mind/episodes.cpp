#include "mind/episodes.h"

#include <algorithm>

#include "mind/random.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// Half as vivid after a month.
double vividness(const Episode& episode, Time now) {
    const double months = static_cast<double>(std::max<Time>(now - episode.time, 0)) / (30 * seconds_per_day);
    return episode.strength / (1 + months);
}

}  // namespace

void remember_episode(InnerLife& life, Episode episode) {
    std::vector<Episode>& episodes = life.episodes;
    episode.note = shorten(episode.note, 100);
    std::erase_if(episodes, [&](const Episode& old) { return old.kind == episode.kind && old.note == episode.note; });
    while (episodes.size() >= most_episodes) {
        const auto fainter = [&](const Episode& a, const Episode& b) {
            return vividness(a, episode.time) < vividness(b, episode.time);
        };
        episodes.erase(std::min_element(episodes.begin(), episodes.end(), fainter));
    }
    episodes.push_back(std::move(episode));
}

const Episode* recall_episode(const InnerLife& life, Time now, std::uint64_t salt) {
    Random random(salt);
    const Episode* recalled = nullptr;
    double total = 0;
    for (const Episode& episode : life.episodes) {
        const double weight = vividness(episode, now) * (episode.valence * life.gauges[Gauge::valence] > 0 ? 3 : 1);
        total += weight;
        if (random.fraction() * total <= weight) recalled = &episode;
    }
    return recalled;
}

}  // namespace kibun
