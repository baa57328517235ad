// Between a variant and its place in a file: playing the one that stands at a line, and finding the line that was
// spoken.
#pragma once

#include <string_view>
#include <vector>

#include "ghost/engine.h"

namespace kibun {

/// The variants of blocks in a file, named from the master folder, in the order of their lines.
std::vector<Id> variants_in(const Dictionary& dictionary, std::string_view file);

/// Fires it now, whatever its gates say, and with all the effects of a reply.
Response play_variant(Engine& engine, Id variant);

struct Likeness {
    Id line = 0;
    /// The bytes of the longest stretch that the line shares with the speech.
    std::size_t shared = 0;
};

/// The line of a variant that is most like `spoken`. Slots and styles change the words, so it is not always the same.
Likeness likest_line(const Dictionary& dictionary, Id variant, const Source& source, std::string_view spoken);

}  // namespace kibun
