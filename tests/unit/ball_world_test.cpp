// HIDA's ball world, played with the ghost's own affect code.
#include <cmath>
#include <set>

#include "mind/affect.h"
#include "support/catch.h"
#include "support/test_ghost.h"
#include "text/csv.h"
#include "text/strings.h"

namespace kibun::test {
namespace {

struct Ball {
    std::string colour;
    int x;
    int y;
    double preference;
    bool rotten;
};

/// What chance decided in one run, by step.
struct Luck {
    std::set<int> pain;
    std::set<int> tiring;
    std::set<int> blocked;
};

struct WorldStep {
    std::string choice;
    std::vector<double> numbers;  ///< x, y, energy, fear, urgency, valence, arousal, and the four scores.
};

class BallWorld {
public:
    BallWorld(const Gauges& gauges, Luck luck) : gauges_(gauges), luck_(std::move(luck)) {}

    std::vector<WorldStep> run() {
        std::vector<WorldStep> steps;
        for (int step = 1; step <= 50 && !done_; ++step) steps.push_back(play(step));
        return steps;
    }

private:
    static bool is_dangerous(int x, int y) { return x >= 5 && x <= 7 && y >= 2 && y <= 4; }
    void feel(StandardStimulus stimulus) {
        stimulate(gauges_, standard_stimuli()[static_cast<std::size_t>(stimulus)].change);
    }

    WorldStep play(int step) {
        feel_body(gauges_);
        spend_energy(gauges_, 0.005);
        feel(is_dangerous(x_, y_) ? StandardStimulus::danger : StandardStimulus::safety);
        settle(gauges_);
        std::vector<double> scores;
        for (const Ball& ball : balls_) {
            const double distance = std::abs(ball.x - x_) + std::abs(ball.y - y_);
            scores.push_back(
                appeal_score(gauges_, {ball.preference, distance, is_dangerous(ball.x, ball.y), ball.rotten}));
        }
        const Ball& goal =
            balls_[static_cast<std::size_t>(std::max_element(scores.begin(), scores.end()) - scores.begin())];
        act(goal, step);
        decay(gauges_);
        if (done_) feel(StandardStimulus::success);

        using enum Gauge;
        WorldStep result{
            goal.colour,
            {1.0 * x_, 1.0 * y_, gauges_[energy], gauges_[fear], gauges_[urgency], gauges_[valence], gauges_[arousal]}};
        result.numbers.insert(result.numbers.end(), scores.begin(), scores.end());
        return result;
    }

    void act(const Ball& goal, int step) {
        enum { north, east, south, west };
        const int wanted = goal.x > x_ ? east : goal.x < x_ ? west : goal.y > y_ ? south : north;
        if (goal.x == x_ && goal.y == y_) {
            spend_energy(gauges_, 0.01);
            done_ = true;
        } else if (wanted != heading_) {
            spend_energy(gauges_, 0.005);
            heading_ = (heading_ + (wanted == (heading_ + 1) % 4 ? 1 : 3)) % 4;
        } else if (luck_.blocked.contains(step)) {
            feel(StandardStimulus::blocked);
        } else {
            spend_energy(gauges_, 0.02);
            x_ += heading_ == east ? 1 : heading_ == west ? -1 : 0;
            y_ += heading_ == south ? 1 : heading_ == north ? -1 : 0;
            if (luck_.pain.contains(step)) feel(StandardStimulus::pain);
            if (luck_.tiring.contains(step)) feel(StandardStimulus::tiring);
        }
    }

    std::vector<Ball> balls_{
        {"red", 6, 3, 1, false}, {"blue", 2, 4, 0.3, false}, {"green", 2, 7, 0.3, false}, {"yellow", 4, 6, 0.5, true}};
    Gauges gauges_;
    Luck luck_;
    int x_ = 3;
    int y_ = 6;
    int heading_ = 0;
    bool done_ = false;
};

std::map<std::string, std::vector<WorldStep>> play_ball_worlds() {
    Gauges low = newborn_gauges();
    low[Gauge::energy] = 0.3;
    Gauges wary = newborn_gauges();
    wary[Gauge::fear_weight] = 1.235;
    wary[Gauge::safe_preference] = 0.16036363636;
    wary[Gauge::energy_caution] = 0.081057356;
    return {{"low", BallWorld(low, {}).run()},
            {"high", BallWorld(newborn_gauges(), {{}, {}, {4}}).run()},
            {"switch", BallWorld(wary, {{7, 8}, {10}, {11}}).run()}};
}

}  // namespace

TEST_CASE("in the ball world, tiredness takes the near ball and pain turns red into blue") {
    const auto runs = play_ball_worlds();
    CHECK(runs.at("low").back().choice == "green");
    CHECK(runs.at("high").back().choice == "red");
    CHECK(runs.at("switch").at(7).choice == "red");
    CHECK(runs.at("switch").at(8).choice == "blue");
}

TEST_CASE("the ball world reproduces the reference traces", "[outside]") {
    const auto runs = play_ball_worlds();
    const std::string table = read_whole(outside_path("hida/traces.tsv"));
    CsvReader rows(table, '\t');
    rows.next();
    std::map<std::string, std::size_t> lengths;
    while (rows.next()) {
        const std::vector<std::string_view>& cells = rows.cells();
        INFO(cells[0] << " step " << cells[1]);
        const WorldStep& step = runs.at(std::string(cells[0])).at(lengths[std::string(cells[0])]++);
        CHECK(step.choice == cells[2]);
        for (std::size_t column = 3; column < cells.size(); ++column) {
            CHECK(step.numbers.at(column - 3) ==
                  Approx(parse_number(cells[column]).value_or(NAN)).epsilon(0).margin(1e-9));
        }
    }
    for (const auto& [name, steps] : runs) CHECK(steps.size() == lengths[name]);
}

}  // namespace kibun::test
