// Regular expressions over folded text, with bounded work and the same behaviour on every platform.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace kibun {

class Regex {
public:
    /// `flags` are JavaScript's, and change nothing in folded text. Throws std::runtime_error with the cause.
    Regex(std::string_view written, std::string_view flags);

    struct Result {
        bool found = false;
        bool gave_up = false;
        std::size_t steps = 0;
    };
    [[nodiscard]] Result search(std::string_view folded) const;

    /// Folded text that every match contains, so that an index can rule the pattern out. May be empty.
    [[nodiscard]] const std::string& required_text() const { return required_; }

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
    std::string required_;
};

}  // namespace kibun
