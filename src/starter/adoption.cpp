#include "starter/adoption.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/ini.h"
#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "platform/native.h"
#include "starter/embedded.h"
#include "starter/shiori_line.h"
#include "starter/starter.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/hash.h"
#include "text/strings.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

using Lines = std::vector<std::string>;

struct AdoptionRecord {
    AdoptionPlan plan;
    /// Empty, or the folder that holds Kibun's files, with its slash.
    std::string own;
    LineChange line;
    /// The hash of each file that was added, by its path from ghost/master.
    std::map<std::string, std::string> added;
};

std::string hash_of_file(std::string_view bytes) {
    return to_hex(hash_text(bytes, empty_hash), 16);
}

void write_record(const std::string& master, const AdoptionRecord& record) {
    const nlohmann::json json{{"about", "kibun adopt --undo reads this file."},
                              {"base", record.plan.base},
                              {"language", record.plan.language},
                              {"style", record.plan.style},
                              {"folder", record.own},
                              {"line_before", bytes_to_hex(record.line.before)},
                              {"line_after", bytes_to_hex(record.line.after)},
                              {"added", record.added}};
    write_or_fail(master + '/' += adoption_record, json.dump(1) + '\n');
}

AdoptionRecord read_record(const std::string& master) {
    const std::string path = master + '/' += adoption_record;
    const std::string bytes = read_bytes_or_fail(path);
    try {
        const nlohmann::json json = nlohmann::json::parse(bytes);
        const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
        const std::optional<std::string> before = bytes_from_hex(text("line_before"));
        const std::optional<std::string> after = bytes_from_hex(text("line_after"));
        AdoptionRecord record{{text("base"), text("language"), text("style")},
                              text("folder"),
                              {before.value_or(""), after.value_or("")},
                              json.at("added").get<std::map<std::string, std::string>>()};
        const auto is_inside = [](const auto& file) { return inner_path(file.first).has_value(); };
        if (before && !record.line.after.empty() && std::all_of(record.added.begin(), record.added.end(), is_inside) &&
            (record.own.empty() || record.own == std::string(own_folder_name) + '/'))
            return record;
    } catch (const nlohmann::json::exception&) {  // NOLINT(bugprone-empty-catch): it is told below.
    }
    throw Failure(
        {"{0} が壊れています。手で戻すには、descript.txt の shiori の行を元の SHIORI にしてください。",
         "{0} is damaged. To go back by hand, name the ghost's own SHIORI in the shiori line of descript.txt."},
        {path});
}

/// By their paths from ghost/master.
std::map<std::string, std::string> files_to_add(const AdoptionRecord& record) {
    constexpr std::string_view inside = "ghost/master/";
    std::map<std::string, std::string> files;
    const auto take = [&](const std::string& starter, bool all) {
        for (auto& [path, bytes] : starter_contents(starter, {})) {
            if (!path.starts_with(inside)) continue;
            const std::string name = path.substr(inside.size());
            if (name == "shiori.dll") {
                files[std::string(adopted_module)] = std::move(bytes);
            } else if (all || name.starts_with("dict/standard/") || name.ends_with("-licence.txt")) {
                files[record.own + name] = std::move(bytes);
            }
        }
    };
    take(record.plan.language, false);
    take("adopted-" + record.plan.language, true);
    std::string& ini = files[record.own + std::string(ini_name)];
    ini = with_setting(ini, "BASE", record.plan.base);
    if (!record.plan.style.empty()) ini = with_setting(ini, "STYLE", record.plan.style);
    return files;
}

/// In any letter case, since the ghost will run on Windows.
bool has_entry(const std::string& master, std::string_view name) {
    const std::filesystem::directory_iterator entries(native_path(master));
    return std::any_of(begin(entries), end(entries), [&](const std::filesystem::directory_entry& entry) {
        return equal_ignoring_case(utf8_path(entry.path().filename()), name);
    });
}

void move_aside(const std::string& from, const std::string& to) {
    std::filesystem::create_directories(native_path(to).parent_path());
    std::filesystem::rename(native_path(from), native_path(to));
}

/// What the author wrote for Kibun, and what the ghost has learnt. The base may have begun to use var/ too.
Lines own_files_left(const std::string& master, const AdoptionRecord& record) {
    Lines left;
    for (const std::string& path : list_files(master).paths) {
        const auto starts = {"dict/", "var/save.json", "var/learned.csv", "var/settings.ini"};
        const auto begins = [&](const char* start) { return path.starts_with(start); };
        if (record.added.contains(path) ||
            (record.own.empty() ? std::any_of(starts.begin(), starts.end(), begins) : path.starts_with(record.own)))
            left.push_back(path);
    }
    return left;
}

void remove_with_empty_folders(const std::string& master, std::string path) {
    std::error_code still_used;
    for (std::size_t end = path.size(); end != std::string::npos; end = path.rfind('/')) {
        path.resize(end);
        std::filesystem::remove(native_path(master + '/' += path), still_used);
    }
}

}  // namespace

std::vector<std::string> ready_styles(const std::string& language, bool with_other_names) {
    Lines names;
    for (auto [name, text] : embedded_files()) {
        if (!name.starts_with(language + "/ghost/master/dict/standard/") || !name.ends_with(".txt")) continue;
        for (std::string_view above; !text.empty();) {
            const std::string_view line = take_line(text);
            if (line == "@style" && above.starts_with("# ") &&
                (with_other_names || language == "en" || !is_ascii(above)))
                names.emplace_back(above.substr(2));
            above = line;
        }
    }
    return names;
}

Lines adopt(const std::string& master, const AdoptionPlan& plan) {
    AdoptionRecord record{
        plan, {}, shiori_line_change(read_bytes_or_fail(master + '/' += descript_name), adopted_module), {}};
    if (has_entry(master, "dict") || has_entry(master, "var")) record.own = std::string(own_folder_name) + '/';
    for (const std::string_view name : {adopted_module, ini_name, own_folder_name}) {
        if (has_entry(master, name)) {
            throw Failure({"{0}/{1} がもうあります。上書きはしないので、何も変えませんでした。",
                           "{0}/{1} already exists. Nothing is overwritten, so nothing was changed."},
                          {master, std::string(name)});
        }
    }
    for (const auto& [path, bytes] : files_to_add(record)) {
        if (!path_exists(master + '/' += path)) record.added[path] = hash_of_file(bytes);
    }
    write_record(master, record);
    return finish_adoption(master);
}

Lines finish_adoption(const std::string& master) {
    AdoptionRecord record = read_record(master);
    const std::string descript_path = master + '/' += descript_name;
    const std::string descript = read_bytes_or_fail(descript_path);
    const bool in_place = equal_ignoring_case(shiori_named_in(descript), adopted_module);
    Lines done;
    int standard = 0;
    for (const auto& [path, bytes] : files_to_add(record)) {
        // Once it is in place, a missing dictionary is one that the author has removed.
        if (path_exists(master + '/' += path) || (in_place && path != adopted_module)) continue;
        write_or_fail(master + '/' += path, bytes);
        record.added[path] = hash_of_file(bytes);
        if (!path.starts_with(record.own + "dict/standard/")) {
            done.push_back(tr({"追加: {0}", "Added {0}"}, {path}));
        } else if (standard++ == 0) {
            done.push_back(tr({"追加: {0}dict/standard/（標準辞書、{1}）",
                               "Added {0}dict/standard/ (the standard dictionaries, {1})"},
                              {record.own, record.plan.language}));
        }
    }
    if (!in_place) record.line = shiori_line_change(descript, adopted_module);
    if (!in_place || !done.empty()) write_record(master, record);
    if (in_place) return done;
    write_or_fail(descript_path, with_line_changed(descript, record.line.before, record.line.after).value_or(descript));
    done.push_back(tr({"変更: descript.txt の shiori の行を {0} に", "Changed the shiori line of descript.txt to {0}"},
                      {std::string(adopted_module)}));
    return done;
}

Lines undo_adoption(const std::string& master) {
    const AdoptionRecord record = read_record(master);
    Lines done;
    const std::string descript_path = master + '/' += descript_name;
    const std::string descript = read_bytes_or_fail(descript_path);
    if (equal_ignoring_case(shiori_named_in(descript), adopted_module)) {
        // An editor may have changed the line, or its ending, since.
        std::optional<std::string> restored = with_line_changed(descript, record.line.after, record.line.before);
        if (!restored || (record.line.before.empty() && !descript.ends_with(record.line.after)))
            restored = with_line_changed(descript, shiori_line_change(descript, {}).before, record.line.before);
        write_or_fail(descript_path, restored.value_or(descript));
        done.push_back(
            tr({"descript.txt の shiori の行を元に戻しました。", "Restored the shiori line of descript.txt."}));
    }

    std::string aside = "kibun-undone";
    for (int number = 2; has_entry(master, aside); ++number) aside = "kibun-undone-" + std::to_string(number);
    const std::map<std::string, std::string> current = files_to_add(record);
    int removed = 0;
    int kept = 0;
    for (const std::string& path : own_files_left(master, record)) {
        const std::string file = master + '/' += path;
        const std::string bytes = read_bytes_or_fail(file);
        const bool untouched = (record.added.contains(path) && record.added.at(path) == hash_of_file(bytes)) ||
                               (current.contains(path) && current.at(path) == bytes);
        ++(untouched ? removed : kept);
        if (!untouched) move_aside(file, (master + '/').append(aside).append("/") += path);
        remove_with_empty_folders(master, path);
        if (path_exists(file)) {
            throw Failure({"{0} を消せません。ゴーストを終了してから、もう一度実行してください。",
                           "Cannot remove {0}. Close the ghost, and run this again."},
                          {file});
        }
    }
    std::filesystem::remove(native_path(master + '/' += adoption_record));
    done.push_back(
        tr({"Kibun のファイルを {0} 個消しました。", "Removed {0} of Kibun's files."}, {std::to_string(removed)}));
    if (kept > 0) {
        done.push_back(
            tr({"あなたが書いたものと Kibun のセーブ（{0} 個）は {1} に移しました。いらなければ消してください。",
                "Moved what you wrote and Kibun's save ({0} files) to {1}. Delete it if you do not need it."},
               {std::to_string(kept), aside}));
    }
    return done;
}

}  // namespace kibun
