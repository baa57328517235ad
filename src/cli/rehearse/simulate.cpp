// `kibun simulate`: weeks of life in seconds.
#include <algorithm>

#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "platform/console.h"
#include "rehearsal/life_page.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

void show_progress(int day, int days) {
    constexpr int width = 30;
    const auto filled = static_cast<std::size_t>(day * width / days);
    const bool terminal = is_terminal(Stream::error);
    if (!terminal && day != days) return;
    write_console(Stream::error, (terminal ? "\r[" : "[") + std::string(filled, '#') +
                                     std::string(width - filled, '.') + "] " + std::to_string(day) + '/' +
                                     std::to_string(days) + (day == days ? "\n" : ""));
}

class SimulateCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return options_.arguments({
            {"--days", &days_, {"日数。省くと 30", "How many days. Default: 30"}},
            {"--html", &html_, {"グラフのページをこのファイルに書きます", "Write the page of plots to this file"}},
            {"--user", &manner_, {"ユーザーの接し方", "How the user behaves"}, manners_},
            {"--say", &say_, {"ユーザーの発言（1行に1つ）のファイル", "A file of what the user says, a line each"}},
        });
    }

    int run() override {
        if (days_ < 1 || days_ > longest_life)
            throw Failure({"--days は 1 から 3660 です。", "--days goes from 1 to 3660."});
        const auto manner =
            static_cast<Manner>(std::find(manners_.begin(), manners_.end(), manner_) - manners_.begin());
        LifePlan plan{days_, options_.start_time().value_or(parse_time("2026-04-01").value_or(0)), manner, {}};
        const Source said = say_ ? read_text_or_fail(*say_) : Source{};
        for (const std::string_view line : split(said.text, U"\r\n")) plan.lines.emplace_back(line);
        if (say_ && plan.lines.empty())
            throw Failure({"{0} に発言がありません。", "There is no utterance in {0}."}, {*say_});

        EngineOptions options = options_.engine_options();
        options.seed = options.seed.value_or(1);
        Simulation simulation(std::move(options), std::move(plan));
        while (!simulation.is_over()) show_progress(simulation.live_day(), days_);
        const Life& life = simulation.life();
        for (const std::string& line : summarise(life)) print_line(without_controls(line));
        for (const TalkCount& talk : life.talks) {
            if (talk.count == 0)
                print_line(tr({"  出なかった: {0} {1}", "  never reached: {0} {1}"}, {talk.place, talk.text}));
        }
        if (html_) write_or_fail(*html_, life_page(life));
        return exit_success;
    }

private:
    const std::vector<std::string> manners_{manner_names.begin(), manner_names.end()};
    RunOptions options_;
    int days_ = 30;
    std::optional<std::string> html_;
    std::string manner_ = "mixed";
    std::optional<std::string> say_;
};

const Registration simulate_command("simulate",
                                    {"何週間もの暮らしを早送りします", "Run weeks of a ghost's life in seconds"},
                                    make_command<SimulateCommand>);

}  // namespace
}  // namespace kibun::cli
