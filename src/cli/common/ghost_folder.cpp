#include "cli/common/ghost_folder.h"

#include <algorithm>

#include "cli/common/output.h"
#include "store/store.h"

namespace kibun::cli {

Argument ghost_argument(std::string& target) {
    return {
        "GHOST", &target, {"ゴーストのフォルダ、またはその ghost/master", "The ghost's folder, or its ghost/master"}};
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
