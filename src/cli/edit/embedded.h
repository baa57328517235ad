// The files that `kibun new` writes. cmake/starter.cmake puts them in the program.
#pragma once

#include <span>
#include <string_view>

namespace kibun::cli {

struct EmbeddedFile {
    /// `ja/`, `en/` or `common/`, and then the path within a ghost.
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

}  // namespace kibun::cli
