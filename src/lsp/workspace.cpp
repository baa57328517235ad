#include "lsp/workspace.h"

#include <algorithm>

#include "lsp/uri.h"
#include "platform/files.h"
#include "platform/native_files.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun::lsp {
namespace {

bool is_master(const std::string& folder) {
    return path_exists(folder + '/' += ini_name) ||
           (path_exists(folder + "/dict") &&
            (folder.ends_with("/master") || path_exists(folder + '/' += descript_name)));
}

/// The nearest master folder above `path` in which it is kibun.ini, or under dict/ or tests/. Empty if there is none.
std::string master_above(const std::string& path) {
    for (std::size_t slash = path.rfind('/'); slash != std::string::npos && slash > 0;
         slash = path.rfind('/', slash - 1)) {
        const std::string_view next = std::string_view(path).substr(slash + 1, path.find('/', slash + 1) - slash - 1);
        if (equal_ignoring_case(next, ini_name)) return path.substr(0, slash);
        if ((equal_ignoring_case(next, "dict") || equal_ignoring_case(next, "tests")) &&
            is_master(path.substr(0, slash)))
            return path.substr(0, slash);
    }
    return {};
}

std::vector<std::string> masters_at(const std::string& folder) {
    if (std::string above = master_above(folder); !above.empty()) return {above};
    for (const char* inside : {"", "/master", "/ghost/master"}) {
        if (std::string master = kibun_folder_in(folder + inside); is_master(master)) return {master};
    }
    // In a baseware's folder of ghosts most are not Kibun's.
    std::vector<std::string> masters;
    std::vector<FolderEntry> entries;
    if (read_folder(folder, entries)) return masters;
    for (const FolderEntry& entry : entries) {
        const std::string master = kibun_folder_in(folder + '/' + entry.name + "/ghost/master");
        if (path_exists(master + '/' += ini_name)) masters.push_back(master);
    }
    return masters;
}

/// As the load would name it. Where the disk ignores case, an editor may spell it otherwise.
std::string name_in(const editing::Draft& draft, const std::string& path, std::string name) {
    name = compose(std::move(name));
    const auto is_there = [&](const std::string& other) {
        return equal_ignoring_case(other, name) && file_stamp(draft.path_of(other)) == file_stamp(path);
    };
    if (draft.saved(name) != nullptr || draft.is_open(name)) return name;
    const std::vector<std::string> names = draft.names();
    const auto same = std::find_if(names.begin(), names.end(), is_there);
    return same == names.end() ? name : *same;
}

}  // namespace

std::string Project::uri_of(const std::string& name) const {
    const auto file = draft.master().empty() ? opened.begin() : opened.find(name);
    return file == opened.end() ? uri_of_path(draft.path_of(name)) : file->second.uri;
}

void Project::look_at_disk(bool notified) {
    constexpr std::chrono::seconds patience(3);
    const auto now = std::chrono::steady_clock::now();
    if (!notified && now - disk_seen < patience) return;
    disk_seen = now;
    unchecked |= draft.look_at_disk();
}

Project& Workspace::project_at(const std::string& master) {
    const std::string key = full_path(master);
    const auto known = projects.find(key);
    return known != projects.end() ? known->second : projects.emplace(key, Project{{master, language}}).first->second;
}

void Workspace::add_folder(std::string_view uri, bool added) {
    std::string folder = path_of_uri(uri);
    while (folder.ends_with('/')) folder.pop_back();
    if (folder.empty()) return;
    for (const std::string& master : masters_at(folder)) {
        Project& project = project_at(master);
        project.in_workspace = added;
        project.unchecked = true;
    }
}

std::optional<File> Workspace::find(const std::string& uri) {
    for (auto& [key, project] : projects) {
        for (const auto& [name, file] : project.opened) {
            if (file.uri == uri) return File{project, name};
        }
    }
    const std::string path = path_of_uri(uri);
    if (const std::string master = master_above(path); !master.empty() && path_exists(master)) {
        Project& project = project_at(master);
        std::string name = name_in(project.draft, path, path.substr(master.size() + 1));
        if (editing::form_of(name) == editing::Form::other) return std::nullopt;
        return File{project, std::move(name)};
    }
    // An editor sends a text that was never saved only if it was told that it is a dictionary.
    std::string name = "dict/" + (path.empty() ? "untitled.txt" : compose(path.substr(path.rfind('/') + 1)));
    if (editing::form_of(name) == editing::Form::other) return std::nullopt;
    return File{projects.try_emplace(uri, Project{{{}, language}}).first->second, std::move(name)};
}

}  // namespace kibun::lsp
