// Bringing the DLL and the standard dictionaries in a ghost to this release.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publishing/folder_change.h"
#include "publishing/release.h"

namespace kibun {

struct UpgradeStep {
    enum class Kind {
        replace,
        add,
        remove,
        move_edited,  ///< To `other`, where it is the author's own, and wins over the standard files.
        move_needed,  ///< To `other`. It is no longer standard, but the author's files use it.
        keep_edited,
        keep_removed,  ///< The author took it out, and it stays out.
    };
    Kind kind;
    std::string path;  ///< From the master folder.
    std::string other{};
};

struct Upgrade {
    std::vector<UpgradeStep> steps;
    /// The errors that the ghost would have afterwards, and does not have now.
    std::vector<Diagnostic> errors;
    bool has_dictionaries = false;
    bool lists_deletions = false;

    std::string master;
    /// The ghost's top folder if it has one, else `master`. The changes are named from here.
    std::string folder;
    std::vector<FileChange> changes;
};

/// It only reads. With `restored`, the ghost gets all of that language's standard files, even if it had none or its
/// author took some out. Throws Failure if the ghost is not Kibun's, or is of a later release.
Upgrade plan_upgrade(const std::string& master, const Release& release, std::optional<Language> restored);

/// All of it or nothing. Throws Failure if the ghost is running, or a file cannot be written.
void carry_out(const Upgrade& upgrade);

}  // namespace kibun
