// Regular expressions, with bounded work and the same behaviour on every platform.
#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

/// Why a pattern is refused. `problem_of` in base/problems/regex.h words it.
class RegexError : public std::runtime_error {
public:
    enum class Cause {
        too_long,
        too_many_groups,
        flag,
        parenthesis,
        bracket,
        repeat,
        escape,
        look_behind,
        property,
        unsupported,
        other
    };

    explicit RegexError(Cause why) : std::runtime_error("not a valid regex"), cause(why) {}
    Cause cause;
};

class Regex {
public:
    /// Kibun's own is Perl's syntax, blind to case, width and kana, and its flags change nothing. JavaScript's obeys
    /// its flags, and is for text as it was typed.
    enum class Dialect { folded, javascript };

    /// Compiling takes far more time and memory than the sieve, which turns most texts away. A pattern that is compiled
    /// at its first use may throw RegexError from any search.
    enum class Timing { now, at_first_use };

    /// Throws RegexError.
    Regex(std::string_view written, std::string_view flags, Dialect dialect = Dialect::folded,
          Timing timing = Timing::now);

    /// Bytes of the text that was searched. A group that took no part is empty, and not `matched`.
    struct Group {
        std::size_t begin = 0;
        std::size_t end = 0;
        bool matched = false;
    };
    struct Result {
        bool found = false;
        bool gave_up = false;
        std::size_t steps = 0;
        std::vector<Group> groups{};  ///< The whole match, then each group. Empty unless `search` found one.
    };
    /// The first match that begins at or after byte `start`. `^`, `\b` and look-behinds see the text before it.
    /// The text need not be folded, since characters are compared by `fold_char`.
    [[nodiscard]] Result search(std::string_view text, std::size_t start = 0) const;
    /// Only whether there is a match, which may take fewer steps.
    [[nodiscard]] Result test(std::string_view text) const;
    [[nodiscard]] Dialect dialect() const { return dialect_; }

    /// Folded text that every match contains, so that an index can rule the pattern out. May be empty.
    [[nodiscard]] const std::string& required_text() const { return required_; }

private:
    struct Compiled;
    [[nodiscard]] Result run(std::string_view text, std::size_t start, bool with_groups) const;

    std::shared_ptr<Compiled> compiled_;
    std::string required_;
    Dialect dialect_;
};

}  // namespace kibun
