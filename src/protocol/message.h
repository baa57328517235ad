// The shape that SHIORI and SAORI messages share: a first line, headers, and a blank line.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/charset.h"
#include "text/strings.h"

namespace kibun {

struct Header {
    std::string_view name;
    std::string_view value;

    [[nodiscard]] bool is(std::string_view wanted) const {
        return name.size() == wanted.size() && equal_ignoring_case(name, wanted);
    }
};

/// It points into the bytes that it was parsed from, unless those had to be converted.
struct WireMessage {
    Charset charset = Charset::utf8;
    std::string_view first_line;
    std::vector<Header> headers;
    std::shared_ptr<const std::string> converted;

    /// The first header of that name, in any letter case.
    [[nodiscard]] std::optional<std::string_view> find(std::string_view name) const;
    /// `Reference0`, `Reference1` and so on, by number. Gaps are empty.
    [[nodiscard]] std::vector<std::string_view> numbered(std::string_view prefix) const;
};

/// Nothing if a line is no header, the charset is unknown, or the bytes are not valid in it.
std::optional<WireMessage> parse_message(std::string_view bytes, Charset unless_declared = Charset::utf8);

class MessageWriter {
public:
    /// The Charset header comes first, and is always there.
    MessageWriter(std::string_view first_line, Charset charset);

    /// Line breaks and NUL in the value become spaces, so no value can add a header.
    void add(std::string_view name, std::string_view value);
    std::string finish();

private:
    std::string text_;
    Charset charset_;
};

}  // namespace kibun
