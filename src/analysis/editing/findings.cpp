// A diagnostic knows where the trouble starts and what it is called, but not where it ends: the engine never needs
// that. The end is worked out here from those two.
#include "analysis/editing/findings.h"

#include <algorithm>

#include "analysis/editing/marker.h"
#include "base/limits.h"
#include "base/problems/blocks.h"
#include "base/problems/files.h"
#include "base/problems/language.h"
#include "compiler/builder.h"
#include "rehearsal/test_file.h"
#include "syntax/slot.h"
#include "syntax/tokens.h"
#include "text/calendar.h"
#include "text/characters.h"
#include "text/sakura_script.h"
#include "text/spelling.h"
#include "text/unicode.h"

namespace kibun::editing {
namespace {

/// The rest of a line from a column, which counts the characters of composed text from 1.
std::string_view from_column(std::string_view line, Id column) {
    take_byte_order_mark(line);
    std::size_t at = 0;
    for (Id count = 1; count < column && at < line.size(); ++count) {
        char32_t base = next_char(line, at);
        while (may_combine(char_at(line, at)) && (base = composed(base, char_at(line, at))) != 0) next_char(line, at);
    }
    return line.substr(at);
}

bool is_in_name(char32_t c) {
    std::string text;
    if (c != 0) append_char(text, c);
    return is_plain_name(text);
}

/// Where `name` stands in `text`, for choice as a whole word. The text may be decomposed, and the name is not.
std::string_view find_name(std::string_view text, std::string_view name) {
    std::string_view first;
    for (std::size_t at = 0; !name.empty() && at < text.size(); next_char(text, at)) {
        std::string_view found = text.substr(at, name.size());
        if (found != name && text[at] == name.front() && text.size() < limits::word_bytes * 10) {
            const std::string_view rest = text.substr(at);
            found = before(rest, from_column(rest, to_id(count_chars(name)) + 1));
            if (compose(std::string(found)) != name) continue;
        } else if (found != name) {
            continue;
        }
        if (!is_in_name(char_before(text, at)) && !is_in_name(char_at(text, at + found.size()))) return found;
        if (first.empty()) first = found;
    }
    return first;
}

/// The last cell of a row that is just this name, since a word may have its genre in it. Empty if there is none.
std::string_view find_cell(std::string_view row, std::string_view name) {
    const std::vector<std::string_view> cells = split(row, U",\t;\"");
    const auto cell = std::find(cells.rbegin(), cells.rend(), name);
    return cell == cells.rend() ? std::string_view() : *cell;
}

std::string_view find_detail(const Document& document, std::string_view text, const Diagnostic& diagnostic) {
    const std::string_view cell = document.form() == Form::table ? find_cell(text, diagnostic.details[0]) : "";
    return cell.empty() ? find_name(text, diagnostic.details[0]) : cell;
}

/// What a suggestion replaces: the name in the message, or else the word that is most like the suggestion.
std::string_view find_misspelt(const Document& document, std::string_view text, const Diagnostic& diagnostic) {
    NearestName named(diagnostic.details[0]);
    named.consider(diagnostic.suggestion);
    if (const std::string_view name = find_detail(document, text, diagnostic); !name.empty() && !named.best().empty())
        return name;
    for (const std::string_view word : split(text, U" \t.,:=@+-、")) {
        NearestName nearest(word);
        nearest.consider(diagnostic.suggestion);
        if (word != diagnostic.suggestion && !nearest.best().empty()) return word;
    }
    return {};
}

/// `rest` runs from the diagnostic's column to the end of the line.
std::string_view find_fault(const Document& document, std::string_view line, std::string_view rest,
                            const Diagnostic& diagnostic) {
    const std::string_view name = find_detail(document, rest, diagnostic);
    const Found equals = diagnostic.problem == &problem::bad_parameter ? find_symbol(rest, '=') : Found();
    if (equals && !trim(rest.substr(equals.end)).empty()) return trim(rest.substr(equals.end));
    const bool whole_line = trim(before(line, rest)).empty();
    if (!name.empty()) {
        // A quote or a sign may come between. A row or a setting has no column but its first.
        const bool in_cells = document.form() == Form::table || document.form() == Form::settings;
        if (count_chars(before(rest, name)) <= 2 || in_cells) return name;
    }
    if (const std::optional<syntax::SlotText> slot = syntax::find_slot(rest)) return slot->whole;
    const std::optional<Tag> tag = rest.starts_with('\\') ? read_tag(rest) : std::nullopt;
    if (tag && !whole_line) return tag->text;
    // What is missing at the end of a line has nothing to underline but the character before it.
    const std::string_view text = trim(line);
    return trim(rest).empty() ? text.substr(previous_position(text, text.size())) : trim(rest);
}

Finding locate(const Document& document, const Diagnostic& diagnostic, Language language) {
    Finding finding{{},
                    diagnostic.severity(),
                    diagnostic.problem->code,
                    diagnostic.message(language) + '\n' + diagnostic.hint(language)};
    const Id number = std::clamp<Id>(diagnostic.line, 1, document.line_count()) - 1;
    const std::string_view line = document.line(number);
    const std::string_view rest = from_column(line, diagnostic.column);
    std::string_view misspelt = diagnostic.suggestion.empty() ? "" : find_misspelt(document, rest, diagnostic);
    // A style's name is checked when all are known, and by then the line that gave it is not.
    if (diagnostic.problem == &problem::unknown_style)
        misspelt =
            find_name(std::string_view(document.text()).substr(document.offset_of({number, 0})), diagnostic.details[0]);
    if (!misspelt.empty()) finding.replacement = diagnostic.suggestion;
    finding.span = document.span_of(!misspelt.empty()      ? misspelt
                                    : diagnostic.line == 0 ? line
                                                           : find_fault(document, line, rest, diagnostic));
    return finding;
}

/// The mistakes that would stop a test before it could compare anything.
class TestChecker {
public:
    TestChecker(Draft& draft, const Document& document, std::vector<Finding>& findings)
        : draft_(draft), document_(document), findings_(findings) {}

    void run() {
        for (const ConversationTest& test : read_tests({no_id, compose(document_.text())}, draft_.language())) {
            if (findings_.size() > limits::diagnostics) return;
            if (!test.mistake.empty()) add_mistake(test);
            for (const TestStep& step : test.steps) check(step);
        }
    }

private:
    void add_mistake(const ConversationTest& test) {
        const std::string_view line = trim(document_.line(test.line - 1));
        std::string_view name = line;
        const bool suggests = !test.suggestion.empty() && consume(name, '@');
        name = trim(name);
        findings_.push_back(
            {document_.span_of(suggests ? take_word(name) : line), Severity::error, {}, test.mistake, test.suggestion});
    }

    void check(const TestStep& step) {
        using enum TestStep::Kind;
        const std::string_view whole = document_.line(step.line - 1);
        std::string_view text = trim(whole);
        consume(text, '@');
        text = trim(text);
        take_word(text);
        const bool is_time = step.kind == clock || (step.kind == restart && !step.text.empty());
        if ((is_time && !parse_time(step.text)) || (step.kind == wait && !parse_duration(step.text))) {
            findings_.push_back({document_.span_of(text),
                                 Severity::error,
                                 {},
                                 draft_.word({"書き方: {0}", "Write it like this: {0}"},
                                             {is_time ? "2026-04-01 07:30" : "30s / 5m / 2h / 1d"})});
        }
        if (step.kind != TestStep::Kind::run && step.kind != condition) return;
        const Line line{no_id, step.line, whole, trim(whole)};
        try {
            step.kind == condition ? syntax::parse_expression(line, text) : syntax::parse_statements(line, text);
            check_names(step.line - 1);
        } catch (const Mistake& mistake) {
            findings_.push_back(locate(document_, mistake.located({}), draft_.language()));
        }
    }

    void check_names(Id line) {
        const Dictionary& dictionary = draft_.ghost().dictionary;
        for (const Mark& mark : marks_in(draft_.ghost(), document_, line, line + 1)) {
            if (is_known(mark.symbol)) continue;
            const std::string_view name = document_.text_of(mark.span);
            Diagnostic unknown = diagnose(problem::unknown_name, {}, name);
            if (mark.wanted == Wanted::value)
                unknown.suggestion = nearest_in(dictionary.variable_names, name, Reporter());
            findings_.push_back({mark.span, Severity::error, unknown.problem->code,
                                 unknown.message(draft_.language()) + '\n' + unknown.hint(draft_.language()),
                                 unknown.suggestion});
        }
    }

    Draft& draft_;
    const Document& document_;
    std::vector<Finding>& findings_;
};

/// An editor may show a file well that the ghost cannot read, or the other way round. The open text hides both.
void check_charset(Draft& draft, const std::string& name, std::vector<Finding>& findings) {
    const GhostFile* const saved = draft.saved(name);
    if (saved == nullptr || !draft.is_open(name)) return;
    const Document& document = draft.document(name);
    if (draft.is_garbled(name)) {
        // The usual hint, to save it as UTF-8, would destroy it now.
        const Bilingual warning{
            "エディターが、このファイルを違う文字コードで開いています。\n"
            "保存せずに、Shift_JIS など正しい文字コードで開き直してください。",
            "The editor has read this file in the wrong encoding.\n"
            "Do not save it. Reopen it with its own, which is most likely Shift_JIS."};
        findings = {{document.span_of(document.line(0)), Severity::error, {}, draft.word(warning)}};
        return;
    }
    Reporter reporter;
    if (is_utf16_or_binary(saved->bytes) || !is_utf8(saved->bytes) || draft.ghost().parameters.charset != Charset::utf8)
        decode_source(no_id, saved->bytes, draft.ghost().parameters.charset, reporter);
    for (const Diagnostic& each : reporter.diagnostics) findings.push_back(locate(document, each, draft.language()));
}

}  // namespace

std::map<std::string, std::vector<Finding>> findings_of(Draft& draft) {
    std::map<std::string, std::vector<Finding>> findings;
    for (const Diagnostic& diagnostic : draft.diagnostics()) {
        const std::string name = diagnostic.file.empty() ? std::string(ini_name) : diagnostic.file;
        findings[name].push_back(locate(draft.document(name), diagnostic, draft.language()));
    }
    for (const std::string& name : draft.names()) {
        if (form_of(name) == Form::tests) TestChecker(draft, draft.document(name), findings[name]).run();
        check_charset(draft, name, findings[name]);
    }
    return findings;
}

}  // namespace kibun::editing
