#include "base/diagnostic.h"

#include <algorithm>
#include <tuple>

#include "base/limits.h"
#include "base/problems/files.h"
#include "text/charset.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string printable(std::string_view text) {
    constexpr std::size_t longest = 400;
    return shorten(without_controls(replace_invalid(text.substr(0, longest * 4 + 4))), longest);
}

}  // namespace

std::string fill_details(std::string_view wording, std::span<const std::string> details) {
    std::string text;
    while (!wording.empty()) {
        const std::size_t number = wording.size() > 2 ? static_cast<std::size_t>(wording[1] - '0') : details.size();
        const bool detail = number < details.size() && wording[0] == '{' && wording[2] == '}';
        text += detail ? std::string_view(details[number]) : wording.substr(0, 1);
        wording.remove_prefix(detail ? 3 : 1);
    }
    return text;
}

std::string_view name_of(Severity severity) {
    return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "notice";
}

std::string Diagnostic::message(Language language) const {
    return fill_details(problem->message.in(language), details);
}

std::string Diagnostic::hint(Language language) const {
    constexpr Bilingual question{"もしかして「{0}」ですか？ ", "Did you mean \"{0}\"? "};
    return (suggestion.empty() ? "" : fill_details(question.in(language), {&suggestion, 1})) +
           fill_details(problem->hint.in(language), details);
}

std::string Diagnostic::one_line(Language language) const {
    const std::string place = file.empty() ? "" : file + (line == 0 ? "" : ":" + std::to_string(line)) + ": ";
    return place + message(language) + " " + hint(language);
}

void sort_by_place(std::vector<Diagnostic>& diagnostics) {
    std::stable_sort(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::forward_as_tuple(a.file.empty(), a.file, a.line) <
               std::forward_as_tuple(b.file.empty(), b.file, b.line);
    });
}

Diagnostic diagnose(const Problem& problem, std::string_view file, std::string_view first, std::string_view second) {
    return {&problem, printable(file), 0, 0, {printable(first), printable(second)}, {}};
}

Mistake::Mistake(const Problem& problem, Location where, std::string_view first, std::string_view second)
    : file_(where.file), diagnostic_(std::make_shared<Diagnostic>(diagnose(problem, {}, first, second))) {
    diagnostic_->line = where.line;
    diagnostic_->column = where.column;
}

Mistake Mistake::suggesting(std::string_view name) const {
    Mistake copy = *this;
    copy.diagnostic_ = std::make_shared<Diagnostic>(*diagnostic_);
    copy.diagnostic_->suggestion = printable(name);
    return copy;
}

Diagnostic Mistake::located(const std::vector<std::string>& files) const {
    Diagnostic diagnostic = *diagnostic_;
    if (file_ < files.size()) diagnostic.file = printable(files[file_]);
    return diagnostic;
}

Id Reporter::add_file(std::string name) {
    files.push_back(std::move(name));
    return to_id(files.size() - 1);
}

bool Reporter::full() const {
    return diagnostics.size() > limits::diagnostics;
}

void Reporter::report(const Mistake& mistake) {
    if (full()) return;
    const bool last = diagnostics.size() == limits::diagnostics;
    diagnostics.push_back(last ? diagnose(problem::too_many_problems, {}) : mistake.located(files));
}

void Reporter::report(const Problem& problem, Location where, std::string_view first, std::string_view second) {
    if (!full()) report(Mistake(problem, where, first, second));
}

}  // namespace kibun
