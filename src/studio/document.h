// A file as the editor has it, in UTF-8 with LF, and the way back to its own charset and line endings.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/charset.h"

namespace kibun::studio {

struct Document {
    std::string text;
    Charset charset = Charset::utf8;
    bool marked = false;  ///< With a byte order mark.
    std::string ending;   ///< The commonest.
};

/// `plain` is the charset of a file that is all ASCII. Nothing if the bytes are text in neither charset.
std::optional<Document> read_document(std::string_view bytes, Charset plain);

struct Unwritable {
    std::size_t line;
    std::string character;
};

struct Rewritten {
    std::string bytes;
    /// The first character that the charset lacks. With it, the bytes are of no use.
    std::optional<Unwritable> unwritable{};
};

/// `old_bytes`, which read as `old`, with this text in place of theirs. A line that is not changed keeps its very
/// bytes: Shift_JIS has two codes for some characters, and endings may be mixed.
Rewritten rewrite_document(std::string_view old_bytes, const Document& old, std::string_view text);

}  // namespace kibun::studio
