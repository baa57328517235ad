#include "rehearsal/test_file.h"

#include <algorithm>
#include <array>

#include "rehearsal/wording.h"
#include "text/fold.h"
#include "text/spelling.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// By TestStep::Kind.
constexpr std::array<Bilingual, 13> step_names{{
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

TestStep read_named_step(std::string_view text, Id line) {
    text = trim(text);
    const std::string name(take_word(text));
    NearestName nearest(name);
    for (std::size_t index = 0; index < step_names.size(); ++index) {
        const auto kind = static_cast<TestStep::Kind>(index);
        nearest.consider(step_names[index].en);
        nearest.consider(step_names[index].ja);
        if (fold(name) != step_names[index].en && fold(name) != fold(step_names[index].ja)) continue;
        if (kind == TestStep::Kind::restart || text.empty() == (kind >= TestStep::Kind::talk))
            return {kind, line, std::string(text)};
        throw Failure(text.empty() ? Bilingual{"@{0} の後に内容を書いてください。", "Write something after @{0}."}
                                   : Bilingual{"@{0} の後には何も書きません。", "Nothing goes after @{0}."},
                      {name});
    }
    throw Failure(
        {"@{0} という手順はありません。もしかして @{1} ですか？", "There is no step @{0}. Did you mean @{1}?"},
        {name, nearest.best().empty() ? "contains" : nearest.best()});
}

void add_step(ConversationTest& test, const Line& line) {
    std::string_view text = line.text;
    if (consume(text, '@')) return test.steps.push_back(read_named_step(text, line.number));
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

std::vector<ConversationTest> read_tests(const Source& source) {
    std::vector<ConversationTest> tests;
    LineReader lines(source);
    while (const std::optional<Line> line = lines.next()) {
        std::string_view name = line->text;
        const bool opens = consume(name, '#');
        if (opens || tests.empty()) tests.push_back({opens ? std::string(trim(name)) : "", line->number, {}});
        try {
            if (!opens && tests.back().mistake.empty()) add_step(tests.back(), *line);
        } catch (const Failure& failure) {
            tests.back().line = line->number;
            tests.back().mistake = failure.what();
        }
    }
    for (ConversationTest& test : tests) {
        if (!test.mistake.empty() || std::any_of(test.steps.begin(), test.steps.end(), is_expectation)) continue;
        test.mistake = tr({"何も確かめていません。@contains や @if、期待するせりふを書いてください。",
                           "It expects nothing. Add @contains, @if, or the speech that you expect."});
    }
    return tests;
}

}  // namespace kibun
