// descript.txt and surfaces.txt, which are the baseware's formats and name their own charset.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/id.h"

namespace kibun {

/// `key,value`, or any other line that is neither blank nor a comment.
struct BasewareLine {
    Id number = 0;
    std::string key;  ///< Folded. The whole line if it has no comma.
    std::string written_key;
    std::string value;
    /// Its bytes are not in the charset that the file declares, so the baseware shows other characters.
    bool misencoded = false;
};

/// Without a `charset` line the format is Shift_JIS, but a file that is valid UTF-8 is read as that, and one that
/// declares UTF-8 and has none as Shift_JIS. A stray byte costs only its own line.
/// Nothing if the file is UTF-16, or is not text.
std::optional<std::vector<BasewareLine>> read_baseware_text(std::string_view bytes);

}  // namespace kibun
