// `kibun test`: runs an author's conversation tests, each on a fresh ghost.
#include <algorithm>

#include "cli/common/ghost_folder.h"
#include "cli/common/output.h"
#include "cli/common/stage.h"
#include "cli/common/text_file.h"
#include "cli/rehearse/diff.h"
#include "cli/rehearse/test_file.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun::cli {
namespace {

class TestRun {
public:
    TestRun(const std::string& master, std::uint64_t seed)
        : stage_({master, Saving::none, seed}, parse_time("2026-04-01 12:00")) {}

    /// Throws Failure if the step cannot be taken, or if it expects what is not so.
    void take(const TestStep& step) {
        using enum TestStep::Kind;
        switch (step.kind) {
            case run: stage_.run_statements(step.text); break;
            case clock: stage_.set_clock(need(parse_time(step.text), "@clock 2026-04-01 07:30")); break;
            case wait:
                acted_ = true;
                lines_.clear();
                stage_.wait(need(parse_duration(step.text), "@wait 30s / 5m / 2h / 1d"),
                            [&](const Scene& scene) { add(scene); });
                break;
            case event: see(stage_.send_written(step.text)); break;
            case stroke: see(stage_.stroke(step.text)); break;
            case choose: see(stage_.choose(choice_labelled(step.text))); break;
            case type:
                if (!stage_.awaits_input()) fail({"入力ボックスが開いていません。", "No input box is open."});
                see(stage_.type(step.text));
                break;
            case talk: see(stage_.send("OnAITalk")); break;
            case restart: stage_.restart(); break;
            case say: see(stage_.hear(step.text)); break;
            default: expect(step);
        }
    }

private:
    static Time need(std::optional<Time> time, const std::string& example) {
        if (!time) throw Failure({"書き方: {0}", "Write it like this: {0}"}, {example});
        return *time;
    }

    [[noreturn]] void fail(Bilingual wording, const std::string& detail = {}) const {
        std::string text =
            tr(wording, {detail}) + '\n' +
            tr(lines_.empty() ? Bilingual{"（返事なし）", "(No reply.)"} : Bilingual{"返事:", "The reply:"});
        for (const std::string& line : lines_) text += "\n  " + line;
        throw Failure({"{0}", "{0}"}, {text});
    }

    void add(const Scene& scene) {
        for (const Transcript::Line& line : scene.transcript.lines) lines_.push_back(stage_.speaker_line(line));
        for (const Transcript::Choice& choice : scene.transcript.choices) lines_.push_back('[' + choice.label + ']');
        for (const Response::Error& error : scene.errors) {
            if (error.level == name_of(Severity::error)) throw Failure({"{0}", "{0}"}, {error.description});
        }
    }

    void see(const Scene& scene) {
        acted_ = true;
        lines_.clear();
        add(scene);
    }

    [[nodiscard]] std::size_t choice_labelled(const std::string& label) const {
        const std::vector<Transcript::Choice>& choices = stage_.choices();
        for (const bool exactly : {true, false}) {
            for (std::size_t index = 0; index < choices.size(); ++index) {
                if (exactly ? choices[index].label == label : choices[index].label.find(label) != std::string::npos)
                    return index;
            }
        }
        fail({"「{0}」という選択肢がありません。", "There is no choice \"{0}\"."}, label);
    }

    /// An expected line may leave the main character's name out, and may use any name and either colon.
    [[nodiscard]] std::string in_full(std::string_view line) {
        const Found colon = find_symbol(line, ':');
        const Found face = find_symbol(line.substr(0, colon.begin), '(');
        const std::string_view name = trim(line.substr(0, std::min(colon.begin, face.begin)));
        const std::optional<int> scope = colon ? stage_.engine().dictionary().cast.scope_named(name) : std::nullopt;
        if (scope && face)
            throw Failure({"テストには表情を書きません。「{0}: せりふ」と書いてください。",
                           "A test has no faces. Write \"{0}: text\"."},
                          {std::string(name)});
        if (scope) return stage_.speaker_line({*scope, {}, std::string(trim(line.substr(colon.end)))});
        const bool as_written = (line.starts_with('[') && line.ends_with(']')) || find_symbol(line, '*').begin == 0;
        return as_written ? std::string(line) : stage_.speaker_line({main_scope, {}, std::string(line)});
    }

    void expect(const TestStep& step) {
        using enum TestStep::Kind;
        if (!acted_ && step.kind != condition)
            throw Failure({"まだ何もしていないので、返事はありません。話しかける行は「> こんにちは」と書きます。",
                           "Nothing has been done yet, so there is no reply. To say a line, write \"> Hello\"."});
        const bool found = std::any_of(lines_.begin(), lines_.end(), [&](const std::string& line) {
            return line.find(step.text) != std::string::npos;
        });
        if (step.kind == contains && !found)
            fail({"返事に「{0}」がありません。", "The reply lacks \"{0}\"."}, step.text);
        if (step.kind == lacks && found) fail({"返事に「{0}」があります。", "The reply contains \"{0}\"."}, step.text);
        if (step.kind == silent && !lines_.empty()) fail({"黙っているはずでした。", "It should have said nothing."});
        if (const std::optional<std::string> values =
                step.kind == condition ? stage_.why_false(step.text) : std::nullopt)
            throw Failure({"{0} が成り立ちません。{1}", "{0} is false. {1}"}, {step.text, *values});
        if (step.kind != speech) return;

        std::vector<std::string> expected;
        expected.reserve(step.speech.size());
        for (const std::string& line : step.speech) expected.push_back(in_full(line));
        std::string diff;
        for (const std::string& line : diff_lines(expected, lines_))
            diff += '\n' +
                    (line.starts_with(' ') ? line : paint(line.starts_with('-') ? Colour::red : Colour::green, line));
        if (!diff.empty())
            throw Failure({"せりふが違います（- 期待、+ 実際）。{0}", "The speech differs (- expected, + actual).{0}"},
                          {diff});
    }

    Stage stage_;
    std::vector<std::string> lines_;
    bool acted_ = false;
};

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
        for (const std::string& name :
             files_.empty() ? list_files(master_ + "/tests").paths : std::vector<std::string>()) {
            if (fold(replace_invalid(name)).ends_with(".txt") && !name.starts_with('.'))
                files_.push_back(master_ + "/tests/" += name);
        }
        const LoadedGhost loaded = compile_ghost(read_ghost_files(master_));
        if (loaded.dictionary.has_errors()) {
            for (const Diagnostic& diagnostic : loaded.dictionary.diagnostics)
                print_line(headline(diagnostic, master_));
            print_line(tr({"辞書にエラーがあります。先に kibun check で直してください。",
                           "The dictionaries have errors. Mend them first, with kibun check."}));
            return exit_problems;
        }
        for (const std::string& file : files_) {
            for (const ConversationTest& test : read_tests(read_text_or_fail(file, loaded.parameters.charset)))
                run_one(file, test);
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
    void run_one(const std::string& file, const ConversationTest& test) {
        Id line = test.line;
        std::string failure = test.mistake;
        try {
            TestRun run(master_, seed_.value_or(1));
            for (const TestStep& step : failure.empty() ? test.steps : std::vector<TestStep>()) {
                line = step.line;
                run.take(step);
            }
        } catch (const Failure& error) {
            failure = error.what();
        }
        ++(failure.empty() ? passed_ : failed_);
        print_line((failure.empty() ? paint(Colour::green, "ok   ") : paint(Colour::red, "FAIL ")) +
                   without_controls(test.name));
        if (!failure.empty()) print_line(file + ':' + std::to_string(line) + ": " + failure);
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
