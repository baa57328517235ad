#include "cli/common/run_options.h"

#include "cli/common/ghost_folder.h"

namespace kibun::cli {
namespace {

std::optional<Diagnostic> unsaved;

}  // namespace

std::vector<Argument> RunOptions::arguments(std::vector<Argument> own) {
    own.insert(own.begin(), ghost_argument(ghost));
    own.push_back(
        {"--seed", &seed, {"乱数の種。同じ種なら同じ返事になります", "The same seed gives the same replies"}});
    own.push_back({"--clock",
                   &clock,
                   {"ゴーストの時計の始まり（例: \"2026-04-01 07:30\"）",
                    "Where the ghost's clock starts, such as \"2026-04-01 07:30\""}});
    own.push_back({"--from-save",
                   &from_save,
                   {"本物のセーブから始めます（書き込みません）", "Start from the real save, without writing it"}});
    own.push_back({"--save", &save, {"本物のセーブを読み書きします", "Read and write the real save"}});
    return own;
}

std::optional<Time> RunOptions::start_time() const {
    const std::optional<Time> time = clock ? parse_time(*clock) : std::nullopt;
    if (clock && !time) {
        throw Failure({"「{0}」は日時ではありません。\"2026-04-01 07:30\" のように書いてください。",
                       "\"{0}\" is not a time. Write it like \"2026-04-01 07:30\"."},
                      {*clock});
    }
    return time;
}

EngineOptions RunOptions::engine_options() const {
    EngineOptions options{master_folder(ghost),
                          save        ? Saving::real
                          : from_save ? Saving::read_only
                                      : Saving::none,
                          seed};
    options.unsaved = &unsaved;
    return options;
}

void require_saved() {
    // Not with its hint, which is for a ghost that goes on running.
    if (unsaved) {
        throw Failure({"今回の変化は保存できませんでした。{0}: {1}", "This run was not saved. {0}: {1}"},
                      {unsaved->file, unsaved->message(language())});
    }
}

}  // namespace kibun::cli
