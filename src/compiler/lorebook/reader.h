// `.json` files and PNG cards to Lorebooks, whichever tool wrote them.
#pragma once

#include <optional>

#include "base/source.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

/// The text of a picture is its bytes. A bad field costs only its entry. Nothing if the file is no lorebook at all.
std::optional<Lorebook> read_lorebook(const Source& source, Reporter& reporter);

}  // namespace kibun
