// What every match of a regex must contain, which rules most texts out before the matcher starts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

class RegexSieve {
public:
    /// Lets everything through.
    RegexSieve() = default;
    /// It means nothing if the pattern is not valid.
    explicit RegexSieve(std::string_view pattern);

    /// False only if no part of the text can match, with characters compared by `fold_char`.
    [[nodiscard]] bool lets_through(std::string_view text) const;
    /// The longest folded text that every match contains. May be empty.
    [[nodiscard]] const std::string& required_text() const { return required_; }

    /// A node of the formula, followed by those under it.
    struct Need {
        enum class Kind : std::uint8_t { all, any, mark } kind;
        std::uint16_t operand;  ///< The mark, or how many nodes lie under this one.
    };

private:
    std::vector<Need> needs_;
    std::string required_;
};

}  // namespace kibun
