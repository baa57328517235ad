// The files of new ghosts, and the studio's page. cmake/starter.cmake puts them in the program.
#pragma once

#include <span>
#include <string_view>

namespace kibun {

struct EmbeddedFile {
    /// A starter's name, `samples` for both samples or `common` for all, then `/` and the path within a ghost.
    /// Or `page/` and a name.
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

}  // namespace kibun
