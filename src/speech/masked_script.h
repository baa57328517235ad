// A finished script as text that an OnTranslate block can rewrite.
//
// Each tag becomes one private-use character, so `replace(input, "s", "z")` cannot spoil `\s[0]`. On the way back
// those become their tags again, and all the rest is escaped as any text is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

class MaskedScript {
public:
    /// `salt` chooses the characters, so that text which was kept from another script does not stand for these tags.
    MaskedScript(std::string_view script, std::uint64_t salt);

    [[nodiscard]] const std::string& text() const { return text_; }
    void restore(std::string_view text, std::string& script) const;

private:
    std::string text_;
    char32_t first_mask_;
    std::vector<std::string_view> tags_;
};

}  // namespace kibun
