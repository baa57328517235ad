// A `.json` file to a Lorebook, whichever tool wrote it.
#pragma once

#include <optional>

#include "base/source.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

/// A bad field costs only its entry. Nothing if the file is no lorebook at all.
std::optional<Lorebook> read_lorebook(const Source& source, Reporter& reporter);

}  // namespace kibun
