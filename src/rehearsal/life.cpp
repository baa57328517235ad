#include "rehearsal/life.h"

#include <algorithm>

#include "mind/inner_life.h"
#include "rehearsal/scratch_copy.h"
#include "rehearsal/stage.h"
#include "text/strings.h"

namespace kibun {

class FiringCounter : public Tracer {
public:
    void fired(Id variant, int /*level*/) override {
        if (variant >= counts.size()) counts.resize(variant + 1);
        ++counts[variant];
    }

    std::vector<int> counts;
};

class ImaginaryUser {
public:
    ImaginaryUser(EngineOptions options, const LifePlan& plan, Life& life)
        : plan_(plan), life_(life), dice_(~options.seed.value_or(0)), stage_(counted(std::move(options)), plan.start) {
        const Dictionary& dictionary = stage_.engine().dictionary();
        life.ghost_name = dictionary.cast.name_of(main_scope);
        life.parameters = stage_.engine().mind().parameters;
        for (Id id = 0; id < dictionary.variables.size(); ++id) {
            if (dictionary.variables[id].initial.is(Value::Kind::number)) first_values_[id] = 0;
        }
        for (Id word = 0; word < dictionary.words.size(); ++word) {
            const int value = dictionary.words[word].value;
            (value > 1    ? kind_words_
             : value < -1 ? rough_words_
                          : plain_words_)
                .emplace_back(dictionary.words.text(word));
        }
        for (Id key = 0; key < dictionary.keys.keys().size(); ++key) keys_.emplace_back(dictionary.keys.keys()[key]);
    }

    /// An evening visit every day, a visit by day on most, and now and then one that runs through the night.
    void live_day(int day) {
        day_ = day;
        const Time midnight = (plan_.start / seconds_per_day + day - 1) * seconds_per_day;
        const auto minutes = [&](std::size_t least, std::size_t most) {
            return static_cast<Time>(least + dice_.below(most - least + 1)) * seconds_per_minute;
        };
        if (dice_.below(4) != 0) {
            const Time arrival = midnight + minutes(6 * std::size_t{60}, 15 * std::size_t{60});
            visit(arrival, minutes(45, 150));
        }
        const Time arrival = midnight + minutes(18 * std::size_t{60}, 21 * std::size_t{60});
        visit(arrival, dice_.below(5) == 0 ? minutes(360, 540) : minutes(90, 240));
    }

    void count_talks() {
        const Dictionary& dictionary = stage_.engine().dictionary();
        counter_.counts.resize(std::max(counter_.counts.size(), dictionary.variants.size()));
        for (const Id variant : dictionary.block_variants[dictionary.talk]) {
            life_.talks.push_back({place_name(dictionary.files, dictionary.variants[variant].where),
                                   shorten(without_controls(dictionary.literal_text(variant)), 60),
                                   counter_.counts[variant]});
        }
        std::stable_sort(life_.talks.begin(), life_.talks.end(),
                         [](const TalkCount& a, const TalkCount& b) { return a.count > b.count; });
    }

private:
    EngineOptions counted(EngineOptions options) {
        options.tracer = &counter_;
        // A month of ticks must not run a module's side effects, or call a model.
        if (std::exchange(options.reaches_out, false)) allow_base(options);
        return options;
    }

    void visit(Time arrival, Time length) {
        constexpr std::size_t seconds_between_whims = 25 * seconds_per_minute;
        stage_.restart(std::max(arrival, stage_.now()));
        if (!life_.moments.empty() || !attend(stage_.send("OnFirstBoot", {"0"})))
            attend(stage_.send("OnBoot", {"master"}));
        for (Time second = 0; second < length; ++second) {
            stage_.tick([&](const Scene& scene) { attend(scene); });
            if (plan_.manner != Manner::quiet && dice_.below(seconds_between_whims) == 0) follow_whim();
        }
        attend(stage_.send("OnClose", {"user"}));
        life_.seconds_awake += length;
    }

    const std::string& one_of(const std::vector<std::string>& list) {
        static const std::string something = "hello";
        return list.empty() ? something : list[dice_.below(list.size())];
    }

    void follow_whim() {
        const bool rough = plan_.manner == Manner::rough || (plan_.manner == Manner::mixed && dice_.below(4) == 0);
        const std::string part = dice_.below(2) == 0 ? "Head" : "Face";
        if (dice_.below(3) == 0) {
            attend(rough ? stage_.send("OnMouseDoubleClick", {"0", "0", "0", "0", part, "0"}) : stage_.stroke(part));
            return;
        }
        for (Id lines = dice_.below(4) + 1; lines > 0; --lines) {
            const Id sort = dice_.below(3);
            const std::vector<std::string>& words = sort == 0   ? keys_
                                                    : sort == 1 ? plain_words_
                                                    : rough     ? rough_words_
                                                                : kind_words_;
            attend(stage_.hear(one_of(plan_.lines.empty() ? words : plan_.lines)));
        }
    }

    /// Notes a reply and answers what it asks, a few times over.
    bool attend(Scene scene) {
        const bool spoke = scene.spoke();
        for (int answers = 0; record(scene), answers < 3 && (!stage_.choices().empty() || stage_.awaits_input());
             ++answers)
            scene = stage_.choices().empty() ? stage_.type(stage_.engine().mind().username())
                                             : stage_.choose(dice_.below(stage_.choices().size()));
        stage_.dismiss();
        return spoke;
    }

    void record(const Scene& scene) {
        for (const Response::Error& error : scene.errors) ++life_.errors[error.description];
        if (!scene.spoke()) return;
        const Mind& mind = stage_.engine().mind();
        record_variables(mind);
        life_.moments.push_back({day_, mind.mood(), mind.level(), mind.topics().current(), inner_life_of(mind).gauges});
    }

    /// A variable needs no history until it moves, since it has held its first value all along.
    void record_variables(const Mind& mind) {
        constexpr std::size_t most_histories = 4;
        std::size_t kept = 0;
        for (auto& [id, first] : first_values_) {
            if (kept == most_histories) {
                life_.variables.erase(life_.variables.lower_bound(id), life_.variables.end());
                return;
            }
            const double value =
                id < mind.dictionary.variables.size() ? to_number(mind.variable(id)).value_or(0) : first;
            if (life_.moments.empty()) first = value;
            if (value == first && !life_.variables.contains(id)) continue;
            VariableHistory& history = life_.variables[id];
            if (history.name.empty()) history.name = mind.dictionary.variable_names[id];
            history.values.resize(life_.moments.size(), first);
            history.values.push_back(value);
            ++kept;
        }
    }

    const LifePlan& plan_;
    Life& life_;
    Random dice_;
    FiringCounter counter_;
    GhostStage stage_;
    int day_ = 0;
    std::map<Id, double> first_values_;
    std::vector<std::string> keys_;
    std::vector<std::string> kind_words_;
    std::vector<std::string> rough_words_;
    std::vector<std::string> plain_words_;
};

Simulation::Simulation(EngineOptions options, LifePlan plan)
    : plan_(std::move(plan)), user_(std::make_unique<ImaginaryUser>(std::move(options), plan_, life_)) {
    life_.days = plan_.days;
}

Simulation::~Simulation() = default;

int Simulation::live_day() {
    user_->live_day(++day_);
    if (is_over()) user_->count_talks();
    return day_;
}

std::pair<std::size_t, std::string> longest_run(const Life& life, const std::function<std::string(const Moment&)>& of) {
    std::pair<std::size_t, std::string> longest;
    std::pair<std::size_t, std::string> current;
    for (const Moment& moment : life.moments) {
        std::string value = of(moment);
        current = {value == current.second ? current.first + 1 : 1, std::move(value)};
        if (current.first > longest.first) longest = current;
    }
    return longest;
}

}  // namespace kibun
