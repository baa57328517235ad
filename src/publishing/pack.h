// A ghost's folder to what its users get: the .nar, the lists for network update, and the tree for the server.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "publishing/file_set.h"

namespace kibun {

struct Packing {
    /// Those of `check`, for the files that ship, and then those of a release. Files are named from ghost/master.
    std::vector<Diagnostic> diagnostics;
    std::string root;  ///< The ghost's top folder.
    std::string nar;   ///< Where the archive is to go.
    /// The bytes of the .nar. Empty if there is an error among the diagnostics.
    std::string archive;
    std::size_t archived_files = 0;
    /// What a network update fetches, and the two lists of it.
    FileSet updated;
    FileSet lists;
    /// The files that ship other than as they are on the disk.
    std::vector<std::string> altered;
};

/// It only reads, and the same files give the same bytes. Without `nar`, that is the ghost's folder with `.nar` added.
/// Throws Failure if a file cannot be read.
Packing pack_ghost(const std::string& master, const std::string& nar = {});

/// Writes the .nar, and the lists in the top folder. Unless `tree` is empty, it also fills that folder for uploading.
/// Throws Failure.
void write_packing(const Packing& packing, const std::string& tree);

}  // namespace kibun
