// The files that a release of Kibun puts in a ghost, and how they are known again later.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "publishing/file_set.h"

namespace kibun {

inline constexpr std::string_view standard_folder = "dict/standard/";
/// In the master folder.
inline constexpr const char* record_name = "kibun-release.txt";

struct Release {
    /// For each Language, the standard dictionaries and their licences, named from the master folder.
    std::array<FileSet, 2> standard;
    std::string module;  ///< Empty if this program has no DLL to give.

    [[nodiscard]] const FileSet& in(Language language) const { return standard.at(static_cast<std::size_t>(language)); }
};

/// The same for a text file however it is saved: in either charset, with any line endings, with or without a BOM.
std::string fingerprint_of(std::string_view bytes);

/// Which standard files a ghost was given.
struct ReleaseRecord {
    std::string version;
    Language language = Language::ja;
    std::map<std::string, std::string> fingerprints;  ///< By path from the master folder.

    static ReleaseRecord of(const FileSet& files, Language language);
    /// Nothing if it is not such a record.
    static std::optional<ReleaseRecord> read(std::string_view bytes);
    [[nodiscard]] std::string text() const;
};

/// 1.0 wrote no record, so this program carries it.
ReleaseRecord record_of_1_0(Language language);

/// From the version resource of Kibun's DLL, under whatever name. Nothing for any other file.
std::optional<std::string> module_version(std::string_view bytes);
bool is_older(std::string_view version, std::string_view other);

}  // namespace kibun
