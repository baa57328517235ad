#include "publishing/upload_tree.h"

#include "platform/files.h"
#include "publishing/update_lists.h"
#include "tooling/wording.h"

namespace kibun {

std::vector<FileChange> plan_upload_tree(const std::string& tree, const FileSet& files, const FileSet& lists) {
    for (const char* sign : {"/ghost/master/var", "/ghost/master/profile", "/ghost/master/tests"}) {
        if (path_exists(tree + sign))
            throw Failure({"{0} は、使っているゴーストのフォルダです。--tree には別のフォルダを指定してください。",
                           "{0} is a ghost that is in use. Give --tree another folder."},
                          {tree});
    }
    const std::string folder = tree + '/';
    const std::map<std::string, std::string> sums =
        read_update_text(read_if_present(folder + update_text_name).value_or(""));
    const auto is_vouched_for = [&](const std::string& path, const std::string& bytes) {
        return sums.contains(path) && sums.at(path) == md5_of(bytes);
    };

    std::vector<FileChange> changes;
    std::map<std::string, std::string> present;
    // Paths come from the disk and not from the list, so none leads out of the tree.
    for (const std::string& path : list_or_fail(tree)) {
        if (!files.contains(path) && !sums.contains(path)) continue;
        std::string bytes = read_if_present(folder + path).value_or("");
        if (files.contains(path)) {
            present[path] = std::move(bytes);
        } else if (is_vouched_for(path, bytes)) {
            changes.push_back({path, std::nullopt});
        }
    }
    for (const auto& [path, bytes] : files) {
        const auto old = present.find(path);
        if (old != present.end() && old->second == bytes) continue;
        if (old != present.end() && !is_vouched_for(path, old->second))
            throw Failure(
                {"{0} は kibun pack が書いたものではないので、上書きしません。消すか、--tree "
                 "に別のフォルダを指定してください。",
                 "kibun pack did not write {0}, and will not replace it. Delete it, or give --tree another folder."},
                {folder + path});
        changes.push_back({path, bytes});
    }
    // Last, so that a server never lists what it does not have yet.
    for (const auto& [name, bytes] : lists) changes.push_back({name, bytes});
    return changes;
}

}  // namespace kibun
