// A ghost's files to its Parameters and its Dictionary.
#pragma once

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

#include "compiler/loaded_ghost.h"

namespace kibun {

inline constexpr std::string_view ini_name = "kibun.ini";
inline constexpr std::string_view descript_name = "descript.txt";
inline constexpr std::string_view settings_name = "var/settings.ini";
inline constexpr std::string_view learned_name = "var/learned.csv";

enum class FileKind { other, blocks, table, eliza, lorebook };
/// What a file under dict/ is read as.
FileKind kind_of_file(std::string_view name);

struct GhostFile {
    std::string name;  ///< Relative to the master folder, with `/`.
    std::string bytes;
    std::error_code error{};
};

/// kibun.ini, descript.txt and all of dict/, in path order. The files under var/ belong to the store.
std::vector<GhostFile> read_ghost_files(const std::string& folder);

/// Changes whenever one of those files is saved, added or removed.
std::uint64_t ghost_files_stamp(const std::string& folder);

/// Never fails: what is wrong is left out, and is listed in the dictionary's diagnostics.
LoadedGhost compile_ghost(std::vector<GhostFile> files);

}  // namespace kibun
