// The plan is made on a copy of the ghost in memory, and that copy is compiled before anything is written.
#include "publishing/upgrade.h"

#include <algorithm>
#include <set>

#include "base/problems/eliza.h"
#include "compiler/load.h"
#include "platform/files.h"
#include "platform/folder_lock.h"
#include "platform/native_files.h"
#include "publishing/delete_list.h"
#include "publishing/lint_release.h"
#include "publishing/standard_files.h"
#include "text/fold.h"
#include "text/strings.h"
#include "tooling/master_folder.h"
#include "tooling/paths.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

using StepKind = UpgradeStep::Kind;

/// Kibun's files may have a folder of their own in ghost/master. The DLL and descript.txt are then above it.
std::string way_to_module(const std::string& master) {
    return path_from(master, master_of(master));
}

/// dict/, and what an upgrade may read or write beside it.
FileSet read_upgradable_files(const std::string& master) {
    std::vector<std::string> paths;
    for (const std::string& path : list_or_fail(master + "/dict")) paths.push_back("dict/" + path);
    const auto add_all = [&](const std::string& way, std::string_view extension) {
        std::vector<FolderEntry> entries;
        if (const std::error_code error = read_folder(master + '/' += way, entries)) fail_to_read(master, error);
        for (const FolderEntry& entry : entries) {
            if (!entry.is_folder && extension_of(entry.name) == extension) paths.push_back(way + entry.name);
        }
    };
    add_all("", ".txt");
    add_all("", ".ini");
    add_all(way_to_module(master), ".dll");
    FileSet files;
    for (const std::string& path : paths) files[path] = read_if_present(master + '/' += path).value_or("");
    files[std::string(descript_name)] = read_if_present(master_of(master) + '/' += descript_name).value_or("");
    return files;
}

/// Without a lexicon, which is read from the disk, and on which no dictionary depends.
LoadedGhost compile_file_set(const FileSet& files) {
    std::vector<GhostFile> loaded;
    for (const auto& [path, bytes] : files) {
        const FileKind kind = kind_of_file(path);
        if (path == ini_name || path == descript_name ||
            (kind != FileKind::other && kind != FileKind::lexicon && !is_leftover(path)))
            loaded.push_back({path, bytes});
    }
    return compile_ghost(std::move(loaded));
}

/// `dict/standard/words/` for a file in it. 1.0's listening scripts became the conversation.
std::string part_of(const std::string& place) {
    const std::string folder = place.substr(0, place.rfind('/') + 1);
    return folder == "dict/standard/listening/" ? "dict/standard/conversation/" : folder;
}

/// Wherever they stand, since files move.
std::vector<Diagnostic> problems_not_among(std::vector<Diagnostic> problems, const std::vector<Diagnostic>& others) {
    std::erase_if(problems, [&](const Diagnostic& each) {
        return std::any_of(others.begin(), others.end(), [&](const Diagnostic& other) {
            return other.problem == each.problem && other.details == each.details;
        });
    });
    return problems;
}

std::vector<Diagnostic> errors_among(std::vector<Diagnostic> problems) {
    std::erase_if(problems, [](const Diagnostic& each) { return each.severity() != Severity::error; });
    return problems;
}

/// The lines of a listening script that serve all scripts.
std::string shared_lines(std::string_view text) {
    std::string lines;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.starts_with("synon:") || line.starts_with("pre:") || line.starts_with("post:"))
            lines.append(line) += "\r\n";
    }
    return lines;
}

class UpgradePlanner {
public:
    UpgradePlanner(const std::string& master, const Release& release)
        : release_(release),
          before_(read_upgradable_files(master)),
          after_(before_),
          ghost_(compile_file_set(before_)) {
        upgrade_.master = upgrade_.folder = master;
        if (before_.contains(record_name)) record_ = ReleaseRecord::read(before_.at(record_name));
        if (record_) require_not_later(record_->version);
    }

    Upgrade plan(std::optional<Language> restored) {
        plan_module();
        found_ = find_standard_files(before_, release_, record_, restored.value_or(ghost_.parameters.language));
        if (restored && found_.language.value_or(*restored) != *restored)
            throw Failure({"このゴーストには、別の言語の標準辞書が入っています。",
                           "This ghost has the standard dictionaries of the other language."});
        if (const std::optional<Language> language = restored ? restored : found_.language) {
            upgrade_.has_dictionaries = true;
            plan_dictionaries(*language, restored.has_value());
        }
        mend();
        for (const std::string& place : withheld_) upgrade_.steps.push_back({StepKind::keep_removed, place});
        list_changes();
        return std::move(upgrade_);
    }

private:
    void require_not_later(const std::string& version) const {
        if (is_older(KIBUN_VERSION, version))
            throw Failure({"{0} には、このプログラム（{2}）より新しい Kibun {1} が入っています。",
                           "{0} has Kibun {1}, which is newer than this program, {2}."},
                          {upgrade_.master, version, KIBUN_VERSION});
    }

    /// By what it is and not by its name: an adopted ghost's shiori.dll may be its base.
    void plan_module() {
        bool found = false;
        for (const auto& [path, bytes] : before_) {
            const std::optional<std::string> version = path.starts_with("dict/") ? std::nullopt : module_version(bytes);
            if (!version) continue;
            found = true;
            require_not_later(*version);
            if (!release_.module.empty()) after_[path] = release_.module;
            if (release_.module.empty() && is_older(*version, KIBUN_VERSION))
                throw Failure({"新しい shiori.dll がありません。このプログラムの隣に置いてください。",
                               "There is no new shiori.dll. Put it beside this program."});
        }
        if (found) return;
        std::string name = "shiori.dll";
        for (const BasewareLine& line : baseware_lines(before_, descript_name)) {
            if (line.key == "shiori" && !line.value.empty()) name = line.value;
        }
        const bool taken = path_exists(master_of(upgrade_.master) + '/' += name);
        if (!before_.contains(std::string(ini_name)) && (taken || !path_exists(upgrade_.master + "/dict")))
            throw Failure({"{0} は Kibun のゴーストではありません。ほかの栞のゴーストには kibun adopt を使います。",
                           "{0} is not a Kibun ghost. For one with another SHIORI, there is kibun adopt."},
                          {upgrade_.master});
        if (!taken && !release_.module.empty() && name.find_first_of("/\\:") == std::string::npos)
            after_[way_to_module(upgrade_.master) + name] = release_.module;
    }

    void plan_dictionaries(Language language, bool restores) {
        wanted_ = release_.in(language);
        for (const auto& [place, bytes] : found_.bilingual ? release_.in(other_language(language)) : FileSet()) {
            // The two conversations define the same names, but words and events go together.
            if (place.starts_with("dict/standard/words/") || place.starts_with("dict/standard/events/"))
                wanted_[second_place(place, other_language(language))] = bytes;
        }
        const ReleaseRecord given = record_.value_or(record_of_1_0(language));
        ReleaseRecord next = ReleaseRecord::of(wanted_, language);
        // The licences lie beside dict/, and always in the same place.
        for (const auto& [place, fingerprint] : next.fingerprints) {
            if (place.starts_with("dict/") || !before_.contains(place)) continue;
            const std::string now = fingerprint_of(before_.at(place));
            const bool as_given = given.fingerprints.contains(place) && given.fingerprints.at(place) == now;
            found_.files.push_back({place, place, now, !as_given && now != fingerprint});
        }
        withhold(given, restores);
        for (const StandardFile& file : found_.files) plan_file(file, given, next);
        for (const auto& [place, bytes] : wanted_) {
            if (!after_.contains(place) && !withheld_.contains(place)) after_[place] = installed(place);
        }
        after_[record_name] = next.text();
    }

    /// Taking out a file, or a whole folder, is an edit too.
    void withhold(const ReleaseRecord& given, bool restores) {
        std::set<std::string> present;
        for (const StandardFile& file : found_.files) present.insert({file.place, part_of(file.place)});
        std::set<std::string> once_there;
        for (const auto& [place, fingerprint] : given.fingerprints) once_there.insert({place, part_of(place)});
        const auto was_removed = [&](const std::string& path) {
            return once_there.contains(path) && !present.contains(path);
        };
        for (const auto& [place, bytes] : wanted_) {
            const bool in_a_part = place.starts_with("dict/") && part_of(place) != standard_folder;
            if (!restores && place.starts_with("dict/") &&
                (was_removed(place) || (in_a_part && was_removed(part_of(place)))))
                withheld_.insert(place);
        }
    }

    void plan_file(const StandardFile& file, const ReleaseRecord& given, ReleaseRecord& next) {
        const bool in_place = file.path == file.place && wanted_.contains(file.place);
        if (in_place && next.fingerprints.at(file.place) == file.fingerprint) return;
        if (in_place && file.edited) {
            const auto old = given.fingerprints.find(file.place);
            const bool outdated = old == given.fingerprints.end() || old->second != next.fingerprints.at(file.place);
            if (!outdated) return;
            // A table's rows can lie over the new one's. Blocks would lose their style and their turn outside
            // dict/standard.
            if (kind_of_file(file.path) != FileKind::table) {
                upgrade_.steps.push_back({StepKind::keep_edited, file.path});
                next.fingerprints.erase(file.place);
                if (old != given.fingerprints.end()) next.fingerprints.insert(*old);
                return;
            }
        }
        after_.erase(file.path);
        if (file.edited) adopt_file(file, StepKind::move_edited);
        if (!file.edited && !wanted_.contains(file.place)) retired_.push_back(file);
    }

    /// The standard files are UTF-8, which a ghost in Shift_JIS sees only by the mark.
    [[nodiscard]] std::string installed(const std::string& place) const {
        const std::string& bytes = wanted_.at(place);
        const bool marks = ghost_.parameters.charset != Charset::utf8 && !is_utf16_or_binary(bytes) &&
                           !bytes.starts_with(byte_order_mark);
        return marks ? std::string(byte_order_mark) + bytes : bytes;
    }

    [[nodiscard]] std::string own_place(const StandardFile& file) const {
        const std::string name = std::string(edited_folder) + file.place.substr(standard_folder.size());
        std::string path = name;
        for (int number = 2; after_.contains(path) && after_.at(path) != before_.at(file.path); ++number)
            path = std::string(name).insert(name.rfind('.'), '_' + std::to_string(number));
        return path;
    }

    void adopt_file(const StandardFile& file, StepKind why) {
        const std::string path = own_place(file);
        after_[path] = before_.at(file.path);
        upgrade_.steps.push_back({why, file.path, path});
    }

    /// What the ghost would be told with these files added, and is not told now.
    [[nodiscard]] std::vector<Diagnostic> new_problems(FileSet added = {}) const {
        added.insert(after_.begin(), after_.end());
        return problems_not_among(compile_file_set(added).dictionary.diagnostics, ghost_.dictionary.diagnostics);
    }

    /// The scripts that stay get the old ones' synonyms, but not their keys, which would hide the standard
    /// conversation.
    void keep_synonyms(std::vector<Diagnostic>& problems) {
        const auto lacks_synonym = [](const Diagnostic& found) { return found.problem == &problem::unknown_synonym; };
        const std::string path = std::string(edited_folder) + "listening/synonyms.eliza";
        if (std::none_of(problems.begin(), problems.end(), lacks_synonym) || after_.contains(path)) return;
        std::string lines;
        std::string folder;
        for (const StandardFile& file : retired_) {
            if (kind_of_file(file.path) != FileKind::eliza) continue;
            lines += shared_lines(decode_either(before_.at(file.path)).value_or(""));
            folder = file.path.substr(0, file.path.rfind('/') + 1);
        }
        if (lines.empty()) return;
        after_[path] = std::string(byte_order_mark) + lines;
        upgrade_.steps.push_back({StepKind::move_needed, folder + "*.eliza (synon, pre, post)", path});
        problems = new_problems();
    }

    /// Keeps the other old files that the author's refer to.
    void keep_needed_files(std::vector<Diagnostic>& problems) {
        for (std::size_t index = 0; index < retired_.size();) {
            const StandardFile& file = retired_[index++];
            const std::string& bytes = before_.at(file.path);
            if (kind_of_file(file.path) == FileKind::eliza) continue;
            // Compiling is slow, and a file can only define a name that it has in it.
            const auto may_mend = [text = fold(decode_either(bytes).value_or(""))](const Diagnostic& found) {
                std::string_view name = found.details[0];
                consume(name, '@');
                return (found.severity() == Severity::error || found.problem == &problem::unknown_synonym) &&
                       text.find(fold(name)) != std::string::npos;
            };
            if (std::none_of(problems.begin(), problems.end(), may_mend)) continue;
            std::vector<Diagnostic> left = new_problems({{own_place(file), bytes}});
            if (problems_not_among(problems, left).empty()) continue;
            problems = std::move(left);
            adopt_file(file, StepKind::move_needed);
            retired_.erase(retired_.begin() + static_cast<std::ptrdiff_t>(index - 1));
            // That one may need one that was passed over.
            index = 0;
        }
    }

    /// Gives the ghost what it turns out to need: old files, and then the new ones that it was to go without.
    void mend() {
        std::vector<Diagnostic> problems = new_problems();
        keep_synonyms(problems);
        keep_needed_files(problems);
        upgrade_.errors = errors_among(problems);
        if (upgrade_.errors.empty() || withheld_.empty()) return;
        FileSet missing;
        for (const std::string& place : withheld_) missing[place] = installed(place);
        std::vector<Diagnostic> errors = errors_among(new_problems(missing));
        if (errors.size() >= upgrade_.errors.size()) return;
        upgrade_.errors = std::move(errors);
        after_.merge(missing);
        withheld_.clear();
    }

    /// In an order that loses nothing if the program is killed, and that a second run can finish.
    void list_changes() {
        const std::optional<std::string> root = ghost_root(upgrade_.master);
        const std::string prefix = root ? path_from(*root, upgrade_.master) : "";
        if (root) upgrade_.folder = *root;
        const auto is_moved = [&](const std::string& path) {
            return std::any_of(upgrade_.steps.begin(), upgrade_.steps.end(), [&](const UpgradeStep& step) {
                return !step.other.empty() && (step.path == path || step.other == path);
            });
        };
        std::vector<std::string> gone;
        std::vector<std::string> written;
        // In path order, dict/edited/ comes before dict/standard/.
        for (const auto& [path, bytes] : after_) {
            if (before_.contains(path) && before_.at(path) == bytes) continue;
            upgrade_.changes.push_back({prefix + path, bytes});
            written.push_back(prefix + path);
            if (path != record_name && !is_moved(path))
                upgrade_.steps.push_back({before_.contains(path) ? StepKind::replace : StepKind::add, path});
        }
        for (const auto& [path, bytes] : before_) {
            if (after_.contains(path)) continue;
            gone.push_back(prefix + path);
            if (!is_moved(path)) upgrade_.steps.push_back({StepKind::remove, path});
        }
        if (root && !(gone.empty() && written.empty())) {
            const std::string list = read_if_present(*root + '/' + delete_list_name).value_or("");
            const std::string revised = revised_delete_list(list, gone, written);
            upgrade_.lists_deletions = revised != list;
            if (upgrade_.lists_deletions) upgrade_.changes.push_back({delete_list_name, revised});
        }
        for (const std::string& path : gone) upgrade_.changes.push_back({path, std::nullopt});
        std::stable_partition(upgrade_.changes.begin(), upgrade_.changes.end(),
                              [&](const FileChange& change) { return change.path != prefix + record_name; });
    }

    const Release& release_;
    FileSet before_;
    FileSet after_;
    LoadedGhost ghost_;
    std::optional<ReleaseRecord> record_;
    StandardFiles found_;
    FileSet wanted_;
    std::set<std::string> withheld_;
    std::vector<StandardFile> retired_;
    Upgrade upgrade_;
};

}  // namespace

Upgrade plan_upgrade(const std::string& master, const Release& release, std::optional<Language> restored) {
    return UpgradePlanner(master, release).plan(restored);
}

void carry_out(const Upgrade& upgrade) {
    FolderLock lock;
    if (!lock.try_lock(upgrade.master))
        throw Failure({"ゴーストが起動中です。終了してから、もう一度実行してください。何も変えていません。",
                       "The ghost is running. Close it and try again. Nothing was changed."});
    change_folder(upgrade.folder, upgrade.changes);
}

}  // namespace kibun
