#include "tooling/master_folder.h"

#include <algorithm>

#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "platform/native.h"
#include "tooling/paths.h"
#include "tooling/wording.h"

namespace kibun {

bool is_ghost_folder(const std::string& folder) {
    const auto signs = {"/ghost/master", "/master", "/dict", "/kibun.ini", "/descript.txt"};
    return std::any_of(signs.begin(), signs.end(), [&](const char* sign) { return path_exists(folder + sign); });
}

std::string master_folder(std::string ghost) {
    ghost = utf8_path(native_path(ghost));
    while (ghost.size() > 1 && ghost.ends_with('/')) ghost.pop_back();
    if (!path_exists(ghost)) throw Failure({"{0} というフォルダはありません。", "There is no folder {0}."}, {ghost});
    for (const char* inside : {"/ghost/master", "/master"}) {
        if (path_exists(ghost + inside)) return kibun_folder_in(ghost + inside);
    }
    if (is_ghost_folder(ghost)) return kibun_folder_in(ghost);
    throw Failure({"{0} はゴーストではありません。ghost/master を含むフォルダを指定してください。",
                   "{0} is not a ghost. Give the folder that holds ghost/master."},
                  {ghost});
}

std::optional<std::string> ghost_root(const std::string& master) {
    for (auto path = native_path(absolute_folder(master)); path.has_relative_path(); path = path.parent_path()) {
        if (path_key(utf8_path(path)).ends_with("/ghost/master")) return utf8_path(path.parent_path().parent_path());
    }
    return std::nullopt;
}

}  // namespace kibun
