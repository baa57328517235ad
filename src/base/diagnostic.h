// What went wrong, where, and how to mend it. The wording is in the tables under problems/.
#pragma once

#include <array>
#include <exception>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun {

enum class Language { ja, en };

struct Bilingual {
    std::string_view ja;
    std::string_view en;

    [[nodiscard]] constexpr std::string_view in(Language language) const { return language == Language::ja ? ja : en; }
};

/// Puts the details in place of `{0}`, `{1}` and so on.
std::string fill_details(std::string_view wording, std::span<const std::string> details);

/// An error costs a block, a row or a reply. After a warning everything still runs.
enum class Severity { notice, warning, error };
std::string_view name_of(Severity severity);

struct Problem {
    std::string_view code;
    Severity severity;
    Bilingual message;  ///< `{0}` and `{1}` are the diagnostic's details.
    Bilingual hint;
};

/// A place in the files of a dictionary. Lines and columns count from 1, and 0 is unknown.
struct Location {
    Id file = no_id;
    Id line = 0;
    Id column = 0;
};

struct Diagnostic {
    const Problem* problem = nullptr;
    std::string file;  ///< Relative to the master folder; empty if no file is at fault.
    Id line = 0;
    Id column = 0;
    std::array<std::string, 2> details;
    std::string suggestion;

    [[nodiscard]] Severity severity() const { return problem->severity; }
    [[nodiscard]] std::string message(Language language) const;
    /// Begins with the suggestion, if there is one.
    [[nodiscard]] std::string hint(Language language) const;
    /// `file:line: message hint`.
    [[nodiscard]] std::string one_line(Language language) const;

    bool operator==(const Diagnostic&) const = default;
};

void sort_by_place(std::vector<Diagnostic>& diagnostics);

/// For a problem with a whole file, or with no file.
Diagnostic diagnose(const Problem& problem, std::string_view file, std::string_view first = {},
                    std::string_view second = {});

/// Thrown to give up on a line or an expression. Whoever catches it reports it.
class Mistake : public std::exception {
public:
    Mistake(const Problem& problem, Location where, std::string_view first = {}, std::string_view second = {});

    [[nodiscard]] Mistake suggesting(std::string_view name) const;
    [[nodiscard]] const char* what() const noexcept override { return diagnostic_->problem->code.data(); }
    [[nodiscard]] Diagnostic located(const std::vector<std::string>& files) const;

private:
    Id file_;
    std::shared_ptr<Diagnostic> diagnostic_;
};

/// Collects the diagnostics of one load.
class Reporter {
public:
    Id add_file(std::string name);

    void report(const Mistake& mistake);
    void report(const Problem& problem, Location where, std::string_view first = {}, std::string_view second = {});
    /// Past the limit nothing more is kept, so nobody need search for a suggestion.
    [[nodiscard]] bool full() const;

    /// Runs `read`, reports the mistake that it throws, and tells whether it got through.
    template <typename Read>
    bool attempt(Read read) {
        try {
            read();
            return true;
        } catch (const Mistake& mistake) {
            report(mistake);
            return false;
        }
    }

    std::vector<std::string> files;
    std::vector<Diagnostic> diagnostics;
};

}  // namespace kibun
