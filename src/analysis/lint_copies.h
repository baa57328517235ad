// Backups and conflicted copies that lie in dict/, and so are loaded beside their originals.
#pragma once

#include <vector>

#include "base/diagnostic.h"
#include "compiler/ghost_files.h"

namespace kibun {

void lint_copies(const std::vector<GhostFile>& files, Reporter& reporter);

}  // namespace kibun
