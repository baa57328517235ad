#include "publishing/pack.h"

#include <algorithm>
#include <set>

#include "analysis/lint_ghost.h"
#include "base/problems/publishing.h"
#include "platform/files.h"
#include "publishing/exclusions.h"
#include "publishing/lint_release.h"
#include "publishing/private_settings.h"
#include "publishing/update_lists.h"
#include "publishing/upload_tree.h"
#include "publishing/zip.h"
#include "text/unicode.h"
#include "tooling/master_folder.h"
#include "tooling/paths.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

struct Shipment {
    FileSet files;
    std::map<std::string, Shipping> ways;
};

/// The keys of the balloons' and plugins' folders, which the .nar installs elsewhere. An update would put them in the
/// ghost.
std::vector<std::string> bundled_folders(const FileSet& top) {
    std::vector<std::string> folders;
    for (const BasewareLine& line : baseware_lines(top, "install.txt")) {
        const std::string folder = typed_path_key(line.value);
        if (line.key.ends_with(".directory") && !lies_in(folder, "ghost") && !lies_in(folder, "shell"))
            folders.push_back(folder);
    }
    return folders;
}

/// An update removes nothing by itself, so a dictionary that was renamed would be loaded twice.
void report_left_behind(const FileSet& top, const std::set<std::string>& shipped_keys, const Exclusions& exclusions,
                        std::vector<Diagnostic>& diagnostics) {
    const auto last = top.find(update_text_name);
    if (last == top.end() || !is_utf8(last->second)) return;
    for (const auto& [path, sum] : read_update_text(last->second)) {
        const std::string key = path_key(path);
        if (key.find("/dict/") == std::string::npos || shipped_keys.contains(key) || exclusions.is_deleted(path))
            continue;
        std::string line = path;
        std::replace(line.begin(), line.end(), '/', '\\');
        diagnostics.push_back(diagnose_shipped(problem::left_behind, path, 0, line));
    }
}

Shipment gather_shipment(Packing& packing) {
    const std::string folder = packing.root + '/';
    const std::vector<std::string> paths = list_or_fail(packing.root);
    FileSet top;
    for (const std::string& path : paths) {
        const bool may_be_list = path.starts_with('.') || path_key(path).ends_with(".txt");
        if (may_be_list && path.find('/') == std::string::npos) top[path] = read_if_present(folder + path).value_or("");
    }
    Exclusions exclusions(top, packing.diagnostics);
    const std::vector<std::string> bundled = bundled_folders(top);
    const std::string own_nar = path_key(resolved_path(packing.nar));
    const std::string resolved_folder = resolved_path(packing.root) + '/';

    Shipment shipment;
    std::set<std::string> keys;
    std::size_t total = 0;
    for (const std::string& path : paths) {
        Shipping way = exclusions.of(path);
        const std::string key = path_key(path);
        if (std::any_of(bundled.begin(), bundled.end(), [&](const std::string& each) { return lies_in(key, each); }))
            way.update = false;
        if ((!way.nar && !way.update) || path_key(resolved_folder + path) == own_nar) continue;
        const std::string name = is_utf8(path) ? compose(path) : path;
        if (!keys.insert(key).second) packing.diagnostics.push_back(diagnose_shipped(problem::twin_file, name));
        std::string bytes = read_if_present(folder + path).value_or("");
        if ((total += bytes.size()) > release_bytes)
            throw Failure(
                {"{0} は大きすぎます。配布できるのは {1} MB までです。", "{0} is too large. A ghost may ship {1} MB."},
                {packing.root, std::to_string(release_bytes >> 20U)});
        // A SAORI that is itself Kibun has one too.
        if (key.ends_with("/kibun.ini")) {
            std::string released = without_private_settings(bytes);
            if (released != bytes) packing.altered.push_back(name);
            bytes = std::move(released);
        }
        shipment.files[name] = std::move(bytes);
        shipment.ways[name] = way;
    }
    report_left_behind(top, keys, exclusions, packing.diagnostics);
    return shipment;
}

/// As a user will have it: without the author's save and taught words, and without what is left out of the .nar.
LoadedGhost compile_installed(const std::string& master, const std::string& prefix, const Shipment& shipment) {
    std::set<std::string> installed;
    for (const auto& [path, way] : shipment.ways) {
        if (way.nar) installed.insert(path_key(path));
    }
    std::vector<GhostFile> files = read_ghost_files(master);
    std::erase_if(files, [&](const GhostFile& file) {
        return file.name != descript_name && !installed.contains(path_key(prefix + file.name));
    });
    return compile_ghost(std::move(files), true);
}

}  // namespace

Packing pack_ghost(const std::string& master, const std::string& nar) {
    Packing packing;
    const std::optional<std::string> root = ghost_root(master);
    if (!root || !path_exists(*root + "/ghost/master"))
        throw Failure({"{0} だけでは配布できません。ghost/master と shell を含む、ゴースト全体のフォルダが必要です。",
                       "{0} cannot be packed alone. It takes a whole ghost's folder, with ghost/master and shell."},
                      {master});
    packing.root = *root;
    packing.nar = nar.empty() ? *root + ".nar" : nar;
    if (const std::string extension = extension_of(packing.nar); extension != ".nar" && extension != ".zip")
        throw Failure({"--output には、{0} ではなく .nar で終わるファイル名を指定してください。",
                       "Give --output a file name that ends in .nar, not {0}."},
                      {nar});

    Shipment shipment = gather_shipment(packing);
    const LoadedGhost ghost = compile_installed(master, path_from(*root, master), shipment);
    std::vector<Diagnostic> checked = lint_ghost(ghost, master);
    for (Diagnostic& diagnostic : checked) diagnostic.file.insert(0, path_from(*root + "/ghost/master", master));
    packing.diagnostics.insert(packing.diagnostics.begin(), checked.begin(), checked.end());
    lint_shipped_files(shipment.files, packing.diagnostics);
    for (const auto& file : shipment.files) {
        if (shipment.ways.at(file.first).update) packing.updated.insert(file);
    }
    std::erase_if(shipment.files, [&](const auto& file) { return !shipment.ways.at(file.first).nar; });
    lint_installation(shipment.files, ghost, packing.diagnostics);
    const auto is_error = [](const Diagnostic& diagnostic) { return diagnostic.severity() == Severity::error; };
    if (std::any_of(packing.diagnostics.begin(), packing.diagnostics.end(), is_error)) return packing;

    packing.lists = update_lists(packing.updated);
    shipment.files.insert(packing.lists.begin(), packing.lists.end());
    packing.archive = zip_archive(shipment.files);
    packing.archived_files = shipment.files.size();
    return packing;
}

void write_packing(const Packing& packing, const std::string& tree) {
    std::vector<FileChange> uploads;
    if (!tree.empty()) {
        const std::string tree_key = path_key(resolved_path(tree));
        const std::string root_key = path_key(resolved_path(packing.root));
        if (lies_in(tree_key, root_key) || lies_in(root_key, tree_key))
            throw Failure({"--tree には、ゴーストのフォルダの外にある、別のフォルダを指定してください。",
                           "Give --tree a folder of its own, outside the ghost's."});
        uploads = plan_upload_tree(tree, packing.updated, packing.lists);
    }
    write_or_fail(packing.nar, packing.archive);
    std::vector<FileChange> lists;
    for (const auto& [name, bytes] : packing.lists) lists.push_back({name, bytes});
    change_folder(packing.root, lists);
    if (!tree.empty()) change_folder(tree, uploads);
}

}  // namespace kibun
