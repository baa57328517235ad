// The files of new ghosts, and the studio's page. cmake/starter.cmake puts them in the program.
#pragma once

#include <span>
#include <string_view>

namespace kibun {

struct EmbeddedFile {
    /// `ja/`, `en/`, `sample/` or `common/`, and then the path within a ghost. Or `page/` and a name.
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

}  // namespace kibun
