#include "publishing/exclusions.h"

#include <algorithm>
#include <set>

#include "base/problems/publishing.h"
#include "publishing/delete_list.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/paths.h"

namespace kibun {
namespace {

constexpr std::string_view options_name = "developer_options.txt";

constexpr std::string_view never_shipped = R"(
    .* __MACOSX/ XtraStuf.mac/ CVS/ desktop.ini thumbs.db ehthumbs.db folder.htt mscreate.dir _CATALOG.VIX
    *~ ~$* \#*# *.bak *.tmp *.swp *.swo *.orig *.rej *.code-workspace
    var/ profile/ !**/dict/**/var/ !**/dict/**/profile/ /profile.txt
    /tests/ /ghost/master/tests/ kibun.exe ssp_shiori_log.txt
    satori_savedata* satori_savebackup* *_variable.cfg *_variable.cfg.ays
    /ghost/master/**/kibun-adopted.json /ghost/master/**/kibun-undone*/ /ghost/master/kibun-files/tests/
    /*.nar /developer_options.txt /updates2.dau /updates.txt /ghost/master/updates2.dau /ghost/master/updates.txt
)";

/// Saves, tests, version control, the leftovers of editors and systems, and what packing itself writes.
bool is_never_shipped(std::string_view path) {
    static const IgnoreRules rules = [] {
        IgnoreRules all;
        for (const std::string_view rule : split(never_shipped, U" \n")) all.add(rule);
        return all;
    }();
    return rules.name(path_key(path));
}

}  // namespace

Diagnostic diagnose_shipped(const Problem& problem, std::string_view path, Id line, std::string_view detail) {
    constexpr std::string_view master = "ghost/master/";
    const std::string file =
        path.starts_with(master) ? std::string(path.substr(master.size())) : "../../" + std::string(path);
    Diagnostic diagnostic = diagnose(problem, without_controls(replace_invalid(file)), detail);
    diagnostic.line = line;
    return diagnostic;
}

Exclusions::Exclusions(const FileSet& top, std::vector<Diagnostic>& diagnostics)
    : top_(top), diagnostics_(diagnostics) {
    read_options();
    read_rules(".narignore", nar_.ignored);
    read_rules(".narinclude", nar_.included);
    read_rules(".updateignore", update_.ignored);
    read_rules(".updateinclude", update_.included);
    for (const auto& [name, bytes] : top) {
        if (!is_delete_list(name)) continue;
        for (const ListLine& line : lines_of(name)) {
            if (deletes(line.text, "ghost/master/var/save.json"))
                diagnostics_.push_back(diagnose_shipped(problem::erases_saves, name, line.number, line.text));
            deleted_.emplace_back(name, line);
        }
    }
}

std::vector<ListLine> Exclusions::lines_of(std::string_view name) {
    for (const auto& [path, bytes] : top_) {
        if (path_key(path) != path_key(name)) continue;
        if (std::optional<std::vector<ListLine>> lines = read_list(bytes)) return std::move(*lines);
        diagnostics_.push_back(diagnose_shipped(problem::unreadable_list, path));
    }
    return {};
}

void Exclusions::read_options() {
    for (const ListLine& line : lines_of(options_name)) {
        if (line.text.starts_with('#')) continue;
        const Found comma = find_symbol(line.text, ',');
        const std::string options = comma ? fold(line.text.substr(comma.end)) : "";
        Shipping shipping;
        bool understood = true;
        for (const std::string_view option : split(options, U",")) {
            understood = understood && (option == "nonar" || option == "noupdate");
            (option == "nonar" ? shipping.nar : shipping.update) = false;
        }
        if (!understood || (shipping.nar && shipping.update))
            diagnostics_.push_back(diagnose_shipped(problem::bad_pack_option, options_name, line.number, line.text));
        std::string pattern = typed_path_key(trim(std::string_view(line.text).substr(0, comma.begin)));
        if (pattern.starts_with("./")) pattern.erase(0, 1);
        if (pattern.starts_with('/')) pattern.erase(0, 1);
        if (pattern.ends_with('/')) pattern.pop_back();
        // As in SSP, the last line for a path is the one that counts.
        options_[pattern] = shipping;
    }
}

void Exclusions::read_rules(std::string_view name, IgnoreRules& rules) {
    constexpr std::string_view directive = "include:";
    std::set<std::string> seen;
    std::vector<std::string> pending{std::string(directive) += name};
    while (!pending.empty()) {
        const std::string line = std::move(pending.back());
        pending.pop_back();
        if (!line.starts_with(directive)) {
            rules.add(line);
        } else if (const std::string file(trim(line.substr(directive.size()))); seen.insert(path_key(file)).second) {
            const std::vector<ListLine> lines = lines_of(file);
            for (auto each = lines.rbegin(); each != lines.rend(); ++each) pending.push_back(each->text);
        }
    }
}

bool Exclusions::is_deleted(std::string_view path) const {
    return std::any_of(deleted_.begin(), deleted_.end(),
                       [&](const auto& each) { return deletes(each.second.text, path); });
}

Shipping Exclusions::of(const std::string& path) {
    if (is_never_shipped(path)) return {false, false};
    const std::string key = path_key(path);
    Shipping shipping{nar_.passes(key), update_.passes(key)};
    for (const auto& [pattern, option] : options_) {
        if (matches_pattern(pattern, key, Wildcards::ssp) || matches_pattern(pattern + "/*", key, Wildcards::ssp))
            shipping = {shipping.nar && option.nar, shipping.update && option.update};
    }
    for (const auto& [list, line] : deleted_) {
        if (!(shipping.nar || shipping.update) || !deletes(line.text, path)) continue;
        diagnostics_.push_back(diagnose_shipped(problem::deleted_file, list, line.number, replace_invalid(path)));
        shipping = {false, false};
    }
    return shipping;
}

}  // namespace kibun
