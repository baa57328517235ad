// Several files of one folder changed together, or not at all.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kibun {

struct FileChange {
    std::string path;                  ///< From the folder.
    std::optional<std::string> bytes;  ///< Nothing to remove the file.
};

/// Makes the changes in order, and removes the folders that they leave empty. If one fails, it takes back those before
/// it and throws Failure. If the program is killed meanwhile, each file is whole, and is either the old one or the new.
void change_folder(const std::string& folder, const std::vector<FileChange>& changes);

}  // namespace kibun
