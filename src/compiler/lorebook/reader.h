// `.json` files and PNG cards to Lorebooks, whichever tool wrote them.
#pragma once

#include <vector>

#include "base/source.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

/// The pictures come last, and the text of each is its bytes. A bad field costs only its entry, and a file that is no
/// lorebook gives none.
std::vector<Lorebook> read_lorebooks(const std::vector<Source>& sources, Reporter& reporter);

}  // namespace kibun
