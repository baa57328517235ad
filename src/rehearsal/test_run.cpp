#include "rehearsal/test_run.h"

#include <algorithm>

#include "rehearsal/diff.h"
#include "rehearsal/stage.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

/// `name: text`, as tests expect it.
std::string speaker_line(const Cast& cast, int scope, std::string_view text) {
    return (cast.name_of(scope) + ": ").append(text);
}

class TestRun {
public:
    /// `diff` is filled if the speech is not what a step expects.
    TestRun(EngineOptions options, std::vector<std::string>& diff)
        : diff_(diff), stage_(std::move(options), parse_time("2026-04-01 12:00")) {}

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
            case restart:
                if (!step.text.empty()) stage_.set_clock(need(parse_time(step.text), "@restart 2026-04-02 08:00"));
                stage_.restart();
                break;
            case say: see(stage_.hear(step.text)); break;
            default: expect(step);
        }
    }

    [[nodiscard]] const std::vector<std::string>& reply() const { return lines_; }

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
        throw Failure::saying(text);
    }

    void add(const Scene& scene) {
        for (std::string& line : reply_lines(scene.transcript, stage_.engine().dictionary().cast))
            lines_.push_back(std::move(line));
        for (const Response::Error& error : scene.errors) {
            if (error.level == name_of(Severity::error)) throw Failure::saying(error.description);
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
        const Cast& cast = stage_.engine().dictionary().cast;
        const std::optional<int> scope = colon ? cast.scope_named(name) : std::nullopt;
        if (scope && face)
            throw Failure({"テストには表情を書きません。「{0}: せりふ」と書いてください。",
                           "A test has no faces. Write \"{0}: text\"."},
                          {std::string(name)});
        if (scope) return speaker_line(cast, *scope, trim(line.substr(colon.end)));
        const bool as_written = (line.starts_with('[') && line.ends_with(']')) || find_symbol(line, '*').begin == 0;
        return as_written ? std::string(line) : speaker_line(cast, main_scope, line);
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
        diff_ = diff_lines(expected, lines_);
        if (!diff_.empty())
            throw Failure({"せりふが違います（- 期待、+ 実際）。", "The speech differs (- expected, + actual)."});
    }

    std::vector<std::string>& diff_;
    GhostStage stage_;
    std::vector<std::string> lines_;
    bool acted_ = false;
};

}  // namespace

EngineOptions sharing_first_load(EngineOptions options) {
    struct First {
        std::vector<GhostFile> files;
        std::shared_ptr<const LoadedGhost> loaded;
    };
    options.compile = [first = std::make_shared<First>()](std::vector<GhostFile>& files) {
        const auto same = [](const GhostFile& a, const GhostFile& b) { return a.name == b.name && a.bytes == b.bytes; };
        if (first->loaded && std::equal(files.begin(), files.end(), first->files.begin(), first->files.end(), same))
            return first->loaded;
        auto loaded = std::make_shared<const LoadedGhost>(compile_kept_files(files));
        if (!first->loaded) *first = {files, loaded};
        return loaded;
    };
    return options;
}

std::vector<std::string> reply_lines(const Transcript& transcript, const Cast& cast) {
    std::vector<std::string> lines;
    lines.reserve(transcript.lines.size() + transcript.choices.size());
    for (const Transcript::Line& line : transcript.lines) lines.push_back(speaker_line(cast, line.scope, line.text));
    for (const Transcript::Choice& choice : transcript.choices) lines.push_back('[' + choice.label + ']');
    return lines;
}

std::vector<std::vector<std::string>> replies_to(const std::vector<TestStep>& steps, EngineOptions options) {
    std::vector<std::vector<std::string>> replies;
    std::vector<std::string> no_diff;
    TestRun run(std::move(options), no_diff);
    try {
        for (const TestStep& step : steps) {
            run.take(step);
            replies.push_back(run.reply());
        }
    } catch (const Failure&) {
        return replies;
    }
    return replies;
}

std::optional<TestFailure> run_test(const ConversationTest& test, EngineOptions options) {
    TestFailure failure{test.line, test.mistake};
    if (!test.mistake.empty()) return failure;
    try {
        TestRun run(std::move(options), failure.diff);
        for (const TestStep& step : test.steps) {
            failure.line = step.line;
            run.take(step);
        }
        return std::nullopt;
    } catch (const Failure& error) {
        failure.message = error.what();
        return failure;
    }
}

}  // namespace kibun
