#include "compiler/load.h"

#include <algorithm>

#include "base/limits.h"
#include "base/problems/files.h"
#include "compiler/scripts.h"
#include "compiler/vocabulary.h"
#include "platform/files.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

std::string extension_of(std::string_view name) {
    return fold(replace_invalid(name.substr(std::min(name.rfind('.'), name.size()))));
}

std::vector<std::string> ghost_file_names(const std::string& folder, std::error_code& error) {
    // Notepad adds .txt where Explorer hides it.
    std::vector<std::string> names{std::string(ini_name), std::string(ini_name) + ".txt", std::string(descript_name)};
    const FileList list = list_files(folder + "/dict");
    error = list.error;
    for (const std::string& path : list.paths) {
        const std::string name = "dict/" + path;
        // Editors, Excel and macOS leave such files beside the real ones.
        if (name.find("/.") == std::string::npos && name.find("/~$") == std::string::npos) names.push_back(name);
    }
    return names;
}

/// Says so when a file was plainly meant to be loaded but will not be, or not as what it is.
void check_file_name(const std::string& name, Location where, Reporter& reporter) {
    const std::string extension = extension_of(name);
    const std::string stem = name.substr(0, name.rfind('.'));
    if (extension == ".txt" && (stem == ini_name || kind_of_file(stem) > FileKind::blocks)) {
        reporter.report(problem::doubled_extension, where, stem.substr(stem.rfind('/') + 1));
    }
    if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") {
        reporter.report(problem::unread_extension, where, "CSV UTF-8 (.csv)");
    }
    if (extension == ".dic" || extension == ".docx" || extension == ".rtf")
        reporter.report(problem::unread_extension, where, ".txt");
}

class GhostCompiler {
public:
    explicit GhostCompiler(std::vector<GhostFile> files) : files_(std::move(files)) {
        for (const GhostFile& file : files_) reporter_.add_file(file.name);
    }

    LoadedGhost compile() {
        read_parameters();
        read_cast();
        read_words();
        read_blocks();

        sort_by_place(reporter_.diagnostics);
        ghost_.dictionary.diagnostics = std::move(reporter_.diagnostics);
        ghost_.dictionary.files = std::move(reporter_.files);
        return std::move(ghost_);
    }

private:
    [[nodiscard]] Id find(std::string_view name) const {
        const auto file =
            std::find_if(files_.begin(), files_.end(), [&](const GhostFile& each) { return each.name == name; });
        return file == files_.end() ? no_id : static_cast<Id>(file - files_.begin());
    }

    /// Empty if the file is absent or cannot be used.
    Source take(Id id, Charset charset) {
        if (id == no_id) return {};
        GhostFile& file = files_[id];
        if (file.error) {
            const bool large = file.error == std::errc::file_too_large;
            reporter_.report(large ? problem::file_too_large : problem::unreadable_file, {id}, describe(file.error));
            return {};
        }
        return decode_source(id, std::move(file.bytes), charset, reporter_).value_or(Source{});
    }

    std::vector<Source> take_all(FileKind kind) {
        std::vector<Source> sources;
        const Charset charset = kind == FileKind::lorebook ? Charset::utf8 : ghost_.parameters.charset;
        for (Id id = 0; id < files_.size(); ++id) {
            if (kind_of_file(files_[id].name) == kind) sources.push_back(take(id, charset));
        }
        return sources;
    }

    void read_parameters() {
        const Id ini = find(ini_name);
        const Charset charset = ini == no_id ? Charset::utf8 : declared_charset(files_[ini].bytes);
        apply_settings(ghost_.parameters, read_ini(take(ini, charset), reporter_), reporter_);
        apply_settings(ghost_.parameters, read_ini(take(find(settings_name), Charset::utf8), reporter_), reporter_);

        for (Id id = 0; id < files_.size(); ++id) check_file_name(files_[id].name, {id}, reporter_);
        if (const Id folder = find("dict"); folder != no_id) take(folder, charset);
        if (std::all_of(files_.begin(), files_.end(),
                        [](const GhostFile& file) { return kind_of_file(file.name) == FileKind::other; })) {
            reporter_.report(problem::no_dictionary, {});
        }
    }

    void read_cast() {
        Cast& cast = ghost_.dictionary.cast;
        if (const Id descript = find(descript_name); descript != no_id) {
            const std::string& bytes = files_[descript].bytes;
            const Charset charset = descript_charset(bytes).value_or(ghost_.parameters.charset);
            // The baseware reads this file too, so the usual remedies are not right for it.
            if (Reporter ignored; decode_source(descript, bytes, charset, ignored)) {
                cast.read_descript(take(descript, charset));
            } else {
                reporter_.report(problem::unreadable_descript, {descript, 1, 1});
            }
        }
        cast.read_settings(ghost_.parameters.cast, reporter_);
    }

    void read_words() {
        VocabularyFiles vocabulary{take_all(FileKind::table), take(find(learned_name), Charset::utf8)};
        compile_vocabulary(std::move(vocabulary), ghost_, reporter_);
    }

    void read_blocks() {
        compile_scripts({take_all(FileKind::blocks), take_all(FileKind::lorebook), take_all(FileKind::eliza)}, ghost_,
                        reporter_);
    }

    std::vector<GhostFile> files_;
    Reporter reporter_;
    LoadedGhost ghost_;
};

}  // namespace

FileKind kind_of_file(std::string_view name) {
    const std::string extension = extension_of(name);
    if (!name.starts_with("dict/")) return FileKind::other;
    if (extension == ".txt") return FileKind::blocks;
    if (extension == ".csv" || extension == ".tsv") return FileKind::table;
    if (extension == ".eliza") return FileKind::eliza;
    return extension == ".json" ? FileKind::lorebook : FileKind::other;
}

std::vector<GhostFile> read_ghost_files(const std::string& folder) {
    std::vector<GhostFile> files;
    std::error_code error;
    std::size_t room = limits::dictionary_bytes;
    for (std::string& name : ghost_file_names(folder, error)) {
        const bool wanted = !name.starts_with("dict/") || kind_of_file(name) != FileKind::other;
        FileContent content =
            wanted ? read_file(folder + '/' += name, std::min(room, limits::file_bytes)) : FileContent{};
        room -= content.bytes.size();
        if (!content.missing()) files.push_back({std::move(name), std::move(content.bytes), content.error});
    }
    if (error) files.push_back({"dict", {}, error});
    return files;
}

std::uint64_t ghost_files_stamp(const std::string& folder) {
    std::error_code ignored;
    std::uint64_t stamp = empty_hash;
    for (const std::string& name : ghost_file_names(folder, ignored)) {
        const std::uint64_t file = file_stamp(folder + '/' += name);
        stamp = hash_text(to_hex(file, 16), hash_text(name, stamp));
    }
    return stamp;
}

LoadedGhost compile_ghost(std::vector<GhostFile> files) {
    return GhostCompiler(std::move(files)).compile();
}

}  // namespace kibun
