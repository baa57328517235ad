// Finding and reading a ghost's files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace kibun {

inline constexpr std::string_view ini_name = "kibun.ini";
inline constexpr std::string_view descript_name = "descript.txt";
inline constexpr std::string_view settings_name = "var/settings.ini";
inline constexpr std::string_view learned_name = "var/learned.csv";

/// Where a base has a dict/ or a var/ of its own, kibun.ini and Kibun's two folders lie in this one, in ghost/master.
inline constexpr std::string_view own_folder_name = "kibun-files";
/// The folder of kibun.ini: that one if it is there, else `master` itself.
std::string kibun_folder_in(const std::string& master);
/// The other way: the folder of descript.txt and the modules.
std::string master_of(const std::string& kibun_folder);

/// A path from ghost/master, with `/` before each of its parts. Nothing if it could lead out of the folder.
std::optional<std::string> inner_path(const std::string& path);

/// A card is a character card inside a PNG picture.
enum class FileKind { other, blocks, table, eliza, lorebook, card, lexicon };
/// What a file under dict/ is read as.
FileKind kind_of_file(std::string_view name);

/// Editors, Excel and macOS leave such files beside the real ones, and the load skips them.
bool is_leftover(std::string_view name);

/// Folded, with its dot. Empty if the name has none.
std::string extension_of(std::string_view name);

struct GhostFile {
    std::string name;   ///< Relative to the master folder, with `/`, and composed.
    std::string bytes;  ///< Empty for a lexicon, which is large, and is opened by its path when it is needed.
    std::error_code error{};
    std::string path{};  ///< Empty if it did not come from a disk.
};

/// kibun.ini, descript.txt and all of dict/, in path order. The files under var/ belong to the store.
std::vector<GhostFile> read_ghost_files(const std::string& folder);

/// Changes whenever one of those files is saved, added or removed.
std::uint64_t ghost_files_stamp(const std::string& folder);

}  // namespace kibun
