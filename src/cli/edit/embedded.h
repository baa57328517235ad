// The files that `kibun new` writes. cmake/starter.cmake puts them in the program.
#pragma once

#include <span>

namespace kibun::cli {

/// The pieces of one file follow each other.
struct EmbeddedPiece {
    /// `ja/`, `en/` or `common/`, and then the path within a ghost.
    const char* name;
    const char* hex;
};

std::span<const EmbeddedPiece> embedded_pieces();

}  // namespace kibun::cli
