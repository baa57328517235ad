// `kibun coverage`: how a ghost answers a file of utterances, and which replies it repeats most.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "cli/common/output.h"
#include "cli/common/run_options.h"
#include "cli/talk/utterances.h"
#include "rehearsal/answer_watch.h"
#include "rehearsal/stage.h"
#include "text/csv.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

class CoverageCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return options_.arguments({
            {"FILE", &file_, {"1行に1発言のファイル、または表", "One utterance a line, or a table"}},
            {"--column",
             &column_,
             {"表の列の番号か見出し。省くと最後の列", "The table's column, by number or header. Default: the last"}},
            {"--show", &show_, {"やりとりをすべて表示します", "Print every exchange"}},
        });
    }

    int run() override {
        const std::vector<std::string> utterances = read_utterances(file_, column_);
        AnswerWatch watch;
        EngineOptions options = options_.engine_options();
        options.seed = options.seed.value_or(1);
        options.tracer = &watch;
        options.reaches_out = false;
        GhostStage stage(std::move(options), options_.start_time());

        std::array<std::size_t, answered_names.size()> counts{};
        std::map<std::string, std::size_t> replies;
        for (const std::string& utterance : utterances) {
            const Scene scene = stage.hear(utterance);
            for (const Response::Error& error : scene.errors) print_error(error.description);
            const std::string reply = scene.transcript.text();
            const Dictionary& dictionary = stage.engine().dictionary();
            const auto [answered, variant] = watch.take(dictionary, scene.spoke());
            const auto how = static_cast<std::size_t>(answered);
            ++counts.at(how);
            if (!reply.empty()) ++replies[reply];
            if (!show_) continue;
            print_line(std::string(answered_names.at(how)) + '\t' +
                       (variant == no_id ? "-" : place_name(dictionary.files, dictionary.variants[variant].where)) +
                       '\t' + csv_cell(without_controls(utterance)) + '\t' + csv_cell(reply));
        }
        report(utterances.size(), counts, replies);
        return exit_success;
    }

private:
    static void report(std::size_t total, const std::array<std::size_t, answered_names.size()>& counts,
                       const std::map<std::string, std::size_t>& replies) {
        const auto share = [&](std::size_t count) {
            const long tenths = std::lround(static_cast<double>(count) * 1000 / static_cast<double>(total));
            return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + "% (" + std::to_string(count) +
                   ")";
        };
        const auto before = [&](Answered end) {
            return std::accumulate(counts.begin(), counts.begin() + static_cast<int>(end), std::size_t{0});
        };
        print_line(tr({"発言 {0} 件", "{0} utterances"}, {std::to_string(total)}));
        for (std::size_t how = 0; how < counts.size(); ++how)
            print_line("  " + std::string(answered_names.at(how)) + ": " + share(counts.at(how)));
        print_line(tr({"エントリかキーで答えた: {0}", "answered by an entry or a key: {0}"},
                      {share(before(Answered::expected))}));
        print_line(tr({"発言の中身に応じて答えた: {0}", "answered by what was said: {0}"},
                      {share(before(Answered::catch_all))}));

        std::vector<std::pair<std::string, std::size_t>> ranked(replies.begin(), replies.end());
        std::stable_sort(ranked.begin(), ranked.end(),
                         [](const auto& a, const auto& b) { return a.second > b.second; });
        ranked.resize(std::min<std::size_t>(ranked.size(), 10));
        print_line(tr({"多かった返事（全 {0} 種類）:", "most repeated of {0} different replies:"},
                      {std::to_string(replies.size())}));
        for (const auto& [reply, count] : ranked) print_line("  " + share(count) + ' ' + reply);
    }

    RunOptions options_;
    std::string file_;
    std::optional<std::string> column_;
    bool show_ = false;
};

const Registration coverage_command("coverage",
                                    {"たくさんの発言にどう答えるかを集計します",
                                     "Report how a file of utterances is answered"},
                                    make_command<CoverageCommand>);

}  // namespace
}  // namespace kibun::cli
