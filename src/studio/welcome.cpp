#include "studio/welcome.h"

#include <algorithm>

#include "platform/files.h"
#include "platform/native_files.h"
#include "starter/starter.h"
#include "studio/workspace.h"
#include "text/strings.h"
#include "tooling/master_folder.h"
#include "tooling/paths.h"
#include "tooling/wording.h"

namespace kibun::studio {

std::string pasted_path(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
    return std::string(text);
}

Json folders_in(const std::string& folder) {
    const std::string path = absolute_folder(pasted_path(folder));
    std::vector<FolderEntry> entries;
    if (const std::error_code error = read_folder(path, entries))
        throw Failure({"{0} を開けません: {1}", "Cannot open {0}: {1}"}, {path, describe(error)});
    std::sort(entries.begin(), entries.end(),
              [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });

    Json folders = Json::array();
    const auto add = [&](const std::string& name, const std::string& place) {
        folders.push_back({{"name", name}, {"path", place}, {"ghost", path_exists(place + "/ghost/master")}});
    };
    for (const FolderEntry& entry : entries) {
        if (entry.is_folder && is_visible_name(entry.name))
            add(entry.name, path + (path.ends_with('/') ? "" : "/") += entry.name);
    }
    const std::string parent = absolute_folder(path + "/..");
    // From the top of one drive, the others.
    for (char letter = 'C'; parent == path && path.ends_with(":/") && letter <= 'Z'; ++letter) {
        if (const std::string drive = letter + std::string(":/"); drive != path && path_exists(drive))
            add(drive, drive);
    }
    return {{"path", path}, {"parent", parent}, {"ghost", is_ghost_folder(path)}, {"folders", folders}};
}

std::string make_ghost_in(const std::string& parent, const std::string& name, const std::string& starter) {
    const bool is_sample = starter == "sample" || starter == "sample-en";
    if (starter != "ja" && starter != "en" && !is_sample)
        throw Failure({"「{0}」というひな形はありません。", "There is no starter \"{0}\"."}, {starter});
    const std::string_view plain = trim(name);
    if (!is_visible_name(plain)) {
        throw Failure({"「{0}」はフォルダの名前にできません。\\ / : * ? \" < > | "
                       "を使わず、点で始めたり終えたりしない名前にしてください。",
                       "\"{0}\" cannot name a folder. Leave out \\ / : * ? \" < > |, and a dot at either end."},
                      {without_controls(name)});
    }
    std::string folder = absolute_folder(pasted_path(parent)) + '/' += plain;
    if (!is_sample || !path_exists(folder + "/ghost/master")) make_ghost(folder, starter);
    return folder;
}

}  // namespace kibun::studio
