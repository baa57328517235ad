#include "rehearsal/test_file.h"

#include <algorithm>
#include <array>

#include "platform/files.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

constexpr std::array<Bilingual, 13> named_steps{{
    {"実行", "do"},
    {"時刻", "clock"},
    {"待つ", "wait"},
    {"イベント", "event"},
    {"なでる", "stroke"},
    {"選ぶ", "choose"},
    {"入力", "type"},
    {"含む", "contains"},
    {"含まない", "lacks"},
    {"条件", "if"},
    {"再起動", "restart"},
    {"トーク", "talk"},
    {"無言", "silent"},
}};

void add_named_step(ConversationTest& test, std::string_view text, Id line, Language wording) {
    text = trim(text);
    const std::string name(take_word(text));
    const std::optional<TestStep::Kind> kind = step_named(name);
    if (kind && (kind == TestStep::Kind::restart || text.empty() == (kind >= TestStep::Kind::talk)))
        return test.steps.push_back({*kind, line, std::string(text)});

    NearestName nearest(name);
    for (const Bilingual& each : named_steps) {
        nearest.consider(each.en);
        nearest.consider(each.ja);
    }
    const Bilingual fault = !kind ? Bilingual{"@{0} という手順はありません。もしかして @{1} ですか？",
                                              "There is no step @{0}. Did you mean @{1}?"}
                            : text.empty()
                                ? Bilingual{"@{0} の後に内容を書いてください。", "Write something after @{0}."}
                                : Bilingual{"@{0} の後には何も書きません。", "Nothing goes after @{0}."};
    const std::array<std::string, 2> details{name, nearest.best().empty() ? "contains" : nearest.best()};
    test.line = line;
    test.mistake = fill_details(fault.in(wording), details);
    if (!kind) test.suggestion = nearest.best();
}

void add_step(ConversationTest& test, const Line& line, Language wording) {
    std::string_view text = line.text;
    if (consume(text, '@')) return add_named_step(test, text, line.number, wording);
    if (consume(text, '>')) return test.steps.push_back({TestStep::Kind::say, line.number, std::string(trim(text))});
    if (test.steps.empty() || test.steps.back().kind != TestStep::Kind::speech)
        test.steps.push_back({TestStep::Kind::speech, line.number, {}});
    test.steps.back().speech.emplace_back(text);
}

bool is_expectation(const TestStep& step) {
    using enum TestStep::Kind;
    return step.kind == contains || step.kind == lacks || step.kind == condition || step.kind == silent ||
           step.kind == speech;
}

}  // namespace

std::span<const Bilingual> step_names() {
    return named_steps;
}

std::optional<TestStep::Kind> step_named(std::string_view name) {
    const std::string folded = fold(name);
    for (std::size_t index = 0; index < named_steps.size(); ++index) {
        if (folded == named_steps[index].en || folded == fold(named_steps[index].ja))
            return static_cast<TestStep::Kind>(index);
    }
    return std::nullopt;
}

std::vector<ConversationTest> read_tests(const Source& source, Language wording) {
    std::vector<ConversationTest> tests;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        std::string_view name = line->text;
        const bool opens = consume(name, '#');
        if (opens || tests.empty()) tests.push_back({opens ? std::string(trim(name)) : "", line->number, {}});
        if (!opens && tests.back().mistake.empty()) add_step(tests.back(), *line, wording);
    }
    for (ConversationTest& test : tests) {
        if (!test.mistake.empty() || std::any_of(test.steps.begin(), test.steps.end(), is_expectation)) continue;
        test.mistake = Bilingual{"何も確かめていません。@contains や @if、期待するせりふを書いてください。",
                                 "It expects nothing. Add @contains, @if, or the speech that you expect."}
                           .in(wording);
    }
    return tests;
}

std::string write_step(const TestStep& step) {
    std::string lines;
    for (const std::string& line : step.speech) lines += without_controls(line) + '\n';
    if (step.kind == TestStep::Kind::speech) return lines;
    const std::string name = step.kind == TestStep::Kind::say
                                 ? ">"
                                 : '@' + std::string(step_names()[static_cast<std::size_t>(step.kind)].en);
    return name + (step.text.empty() ? "" : " ") + without_controls(step.text) + '\n';
}

std::vector<std::string> test_files(const std::string& master) {
    std::vector<std::string> files;
    for (const std::string& name : list_files(master + "/tests").paths) {
        if (fold(replace_invalid(name)).ends_with(".txt") && !name.starts_with('.')) files.push_back("tests/" + name);
    }
    return files;
}

}  // namespace kibun
