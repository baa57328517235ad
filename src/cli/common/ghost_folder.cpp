#include "cli/common/ghost_folder.h"

#include <algorithm>

#include "cli/common/output.h"
#include "platform/files.h"
#include "platform/native.h"
#include "store/store.h"

namespace kibun::cli {

Argument ghost_argument(std::string& target) {
    return {
        "GHOST", &target, {"ゴーストのフォルダ、またはその ghost/master", "The ghost's folder, or its ghost/master"}};
}

bool is_ghost_folder(const std::string& folder) {
    const auto signs = {"/ghost/master", "/master", "/dict", "/kibun.ini", "/descript.txt"};
    return std::any_of(signs.begin(), signs.end(), [&](const char* sign) { return path_exists(folder + sign); });
}

std::string master_folder(std::string ghost) {
    ghost = utf8_path(native_path(ghost));
    while (ghost.size() > 1 && ghost.ends_with('/')) ghost.pop_back();
    if (!path_exists(ghost)) throw Failure({"{0} というフォルダはありません。", "There is no folder {0}."}, {ghost});
    for (const char* inside : {"/ghost/master", "/master"}) {
        if (path_exists(ghost + inside)) return ghost + inside;
    }
    if (is_ghost_folder(ghost)) return ghost;
    throw Failure({"{0} はゴーストではありません。ghost/master を含むフォルダを指定してください。",
                   "{0} is not a ghost. Give the folder that holds ghost/master."},
                  {ghost});
}

std::vector<GhostFile> read_overlays(const std::string& master) {
    Store store(master, Saving::read_only);
    std::vector<GhostFile> files = store.overlay_files();
    for (const Diagnostic& notice : store.notices) print_error(notice.one_line(language()));
    return files;
}

void put_action_second(std::string& ghost, std::string& action, std::initializer_list<std::string_view> actions) {
    const auto is_action = [&](const std::string& word) {
        return std::find(actions.begin(), actions.end(), word) != actions.end();
    };
    if (!is_action(action)) std::swap(ghost, action);
    if (is_action(action)) return;
    std::string list;
    for (const std::string_view each : actions) list.append(list.empty() ? "" : ", ") += each;
    throw Failure({"ゴーストの後に {0} のどれかを書いてください。", "After the ghost, write one of: {0}."}, {list});
}

}  // namespace kibun::cli
