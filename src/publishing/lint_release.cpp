#include "publishing/lint_release.h"

#include <algorithm>

#include "base/problems/publishing.h"
#include "platform/native.h"
#include "publishing/exclusions.h"
#include "publishing/private_settings.h"
#include "publishing/release.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/paths.h"

namespace kibun {
namespace {

constexpr const char* install_path = "install.txt";
constexpr const char* descript_path = "ghost/master/descript.txt";

const std::string* find_shipped(const FileSet& files, std::string_view path) {
    const std::string key = path_key(path);
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const auto& file) { return path_key(file.first) == key; });
    return found == files.end() ? nullptr : &found->second;
}

BasewareLine line_for(const std::vector<BasewareLine>& lines, std::string_view key) {
    const auto last =
        std::find_if(lines.rbegin(), lines.rend(), [&](const BasewareLine& line) { return line.key == key; });
    return last == lines.rend() ? BasewareLine{} : *last;
}

void lint_install(const FileSet& files, std::vector<Diagnostic>& diagnostics) {
    const std::vector<BasewareLine> lines = baseware_lines(files, install_path);
    const auto report = [&](const Problem& problem, Id line, std::string_view detail) {
        diagnostics.push_back(diagnose_shipped(problem, install_path, line, detail));
    };
    if (lines.empty()) return report(problem::no_install_file, 0, {});
    if (const BasewareLine type = line_for(lines, "type"); fold(type.value) != "ghost")
        report(problem::bad_install_line, type.number, "type");
    if (const BasewareLine name = line_for(lines, "name"); name.value.empty() || name.misencoded)
        report(problem::bad_install_line, name.number, "name");
    if (const BasewareLine folder = line_for(lines, "directory"); !windows_can_name(folder.value) || folder.misencoded)
        report(problem::bad_install_line, folder.number, "directory");
    const BasewareLine refresh = line_for(lines, "refresh");
    if (refresh.value == "1" &&
        fold(line_for(lines, "refreshundeletemask").value).find("save.json") == std::string::npos)
        report(problem::erases_saves, refresh.number, "refresh,1");
}

void lint_descript(const FileSet& files, const LoadedGhost& ghost, std::vector<Diagnostic>& diagnostics) {
    const std::vector<BasewareLine> lines = baseware_lines(files, descript_path);
    const auto report = [&](const Problem& problem, Id line, std::string_view detail) {
        diagnostics.push_back(diagnose_shipped(problem, descript_path, line, detail));
    };
    if (lines.empty()) return report(problem::no_descript, 0, {});

    const auto is_named = [&](const char* key) {
        const std::string name = fold(line_for(lines, key).value);
        return !name.empty() && name != "unknown";
    };
    if (!is_named("craftman") && !is_named("craftmanw"))
        report(problem::no_author, line_for(lines, "craftman").number, {});

    const BasewareLine home = line_for(lines, "homeurl");
    const Id block = ghost.dictionary.block_names.find("homeurl");
    // A base SHIORI may answer for it.
    const bool answered = (block != no_id && ghost.dictionary.blocks[block].resource) || !ghost.parameters.base.empty();
    const bool on_the_web = home.value.starts_with("http://") || home.value.starts_with("https://");
    if (home.value.empty() && !answered) report(problem::no_homeurl, home.number, {});
    if (!home.value.empty() && !(on_the_web && home.value.ends_with('/')))
        report(problem::bad_homeurl, home.number, home.value);

    const BasewareLine shiori = line_for(lines, "shiori");
    const std::string name = shiori.value.empty() ? "shiori.dll" : shiori.value;
    const std::string* const module = find_shipped(files, "ghost/master/" + name);
    if (module == nullptr) return report(problem::no_module, shiori.number, name);
    if (const std::optional<std::string> version = module_version(*module);
        version && is_older(*version, KIBUN_VERSION))
        report(problem::old_module, shiori.number, *version);
}

}  // namespace

std::vector<BasewareLine> baseware_lines(const FileSet& files, std::string_view path) {
    const std::string* const bytes = find_shipped(files, path);
    return read_baseware_text(bytes != nullptr ? std::string_view(*bytes) : "").value_or(std::vector<BasewareLine>());
}

void lint_shipped_files(const FileSet& files, std::vector<Diagnostic>& diagnostics) {
    for (const auto& [path, bytes] : files) {
        const std::filesystem::path parts = native_path(replace_invalid(path));
        const auto is_fit = [](const std::filesystem::path& part) { return windows_can_name(utf8_path(part)); };
        if (!is_utf8(path) || !std::all_of(parts.begin(), parts.end(), is_fit))
            diagnostics.push_back(diagnose_shipped(problem::bad_file_name, path));
        if (path.find('%') != std::string::npos)
            diagnostics.push_back(diagnose_shipped(problem::percent_in_name, path));
        if (const Id line = line_with_api_key(bytes))
            diagnostics.push_back(diagnose_shipped(problem::api_key, path, line));
    }
}

void lint_installation(const FileSet& files, const LoadedGhost& ghost, std::vector<Diagnostic>& diagnostics) {
    lint_install(files, diagnostics);
    lint_descript(files, ghost, diagnostics);
}

}  // namespace kibun
