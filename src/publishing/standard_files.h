// Finding the standard files in a ghost, wherever its author put them, and telling which were edited.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "publishing/release.h"

namespace kibun {

/// Where an upgrade puts the standard files that have become the author's own.
inline constexpr std::string_view edited_folder = "dict/edited/";

struct StandardFile {
    std::string path;   ///< Where it is, from the master folder.
    std::string place;  ///< Where this release would put it.
    std::string fingerprint;
    bool edited = false;
};

struct StandardFiles {
    /// That of the conversation. Nothing if the ghost has no standard dictionaries.
    std::optional<Language> language;
    /// Whether it has words of the other language too.
    bool bilingual = false;
    std::vector<StandardFile> files;
};

/// `files` are named from the master folder. With no record, a ghost that has both languages speaks `preferred`.
StandardFiles find_standard_files(const FileSet& files, const Release& release,
                                  const std::optional<ReleaseRecord>& record, Language preferred);

Language other_language(Language language);
/// Where a standard file goes in a ghost that speaks the other language: `dict/standard/en/words/food.csv`.
std::string second_place(std::string_view place, Language language);

}  // namespace kibun
