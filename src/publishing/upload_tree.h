// The folder that an author puts on the server, at the ghost's homeurl.
#pragma once

#include <string>
#include <vector>

#include "publishing/file_set.h"
#include "publishing/folder_change.h"

namespace kibun {

/// What makes `tree` hold `files` and their `lists`. Only a file that the tree's own list vouches for is replaced or
/// removed, so a page or a repository there is safe. Throws Failure if another is in the way, or if it is a live ghost.
std::vector<FileChange> plan_upload_tree(const std::string& tree, const FileSet& files, const FileSet& lists);

}  // namespace kibun
