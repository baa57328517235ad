// `kibun test`: runs an author's conversation tests, each on a fresh ghost.
#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "rehearsal/test_run.h"
#include "text/strings.h"
#include "tooling/text_file.h"

namespace kibun::cli {
namespace {

class TestCommand : public Command {
public:
    std::vector<Argument> arguments() override {
        return {ghost_argument(ghost_),
                {"[FILE]",
                 &files_,
                 {"テストのファイル。省くと ghost/master/tests の中すべて",
                  "Test files. Default: all in ghost/master/tests"}},
                {"--seed", &seed_, {"乱数の種。省くと 1", "The seed. Default: 1"}}};
    }

    int run() override {
        master_ = master_folder(ghost_);
        for (const std::string& name : files_.empty() ? test_files(master_) : std::vector<std::string>())
            files_.push_back(master_ + '/' += name);
        const LoadedGhost loaded = compile_ghost(read_ghost_files(master_));
        if (loaded.dictionary.has_errors()) {
            for (const Diagnostic& diagnostic : loaded.dictionary.diagnostics)
                print_line(headline(diagnostic, master_));
            print_line(tr({"辞書にエラーがあります。先に kibun check で直してください。",
                           "The dictionaries have errors. Mend them first, with kibun check."}));
            return exit_problems;
        }
        const EngineOptions options = sharing_first_load({master_, Saving::none, seed_.value_or(test_seed)});
        for (const std::string& file : files_) {
            for (const ConversationTest& test : read_tests(read_text_or_fail(file, loaded.parameters.charset)))
                run_one(file, test, options);
        }
        if (passed_ + failed_ == 0) {
            throw Failure({"テストがありません。{0}/tests に .txt で書いてください。",
                           "There are no tests. Write them in .txt files in {0}/tests."},
                          {master_});
        }
        print_line(
            tr({"成功 {0}、失敗 {1}", "{0} passed, {1} failed"}, {std::to_string(passed_), std::to_string(failed_)}));
        return failed_ > 0 ? exit_problems : exit_success;
    }

private:
    void run_one(const std::string& file, const ConversationTest& test, const EngineOptions& options) {
        const std::optional<TestFailure> failure = run_test(test, options);
        ++(failure ? failed_ : passed_);
        print_line((failure ? paint(Colour::red, "FAIL ") : paint(Colour::green, "ok   ")) +
                   without_controls(test.name));
        if (!failure) return;
        print_line(file + ':' + std::to_string(failure->line) + ": " + failure->message);
        for (const std::string& line : failure->diff)
            print_line(line.starts_with(' ') ? line : paint(line.starts_with('-') ? Colour::red : Colour::green, line));
    }

    std::string ghost_;
    std::vector<std::string> files_;
    std::optional<std::uint64_t> seed_;
    std::string master_;
    int passed_ = 0;
    int failed_ = 0;
};

const Registration test_command("test", {"会話のテストを実行します", "Run a ghost's conversation tests"},
                                make_command<TestCommand>);

}  // namespace
}  // namespace kibun::cli
