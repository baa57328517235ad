#include "rehearsal/master_folder.h"

#include <algorithm>

#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "platform/native.h"
#include "rehearsal/wording.h"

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

}  // namespace kibun
