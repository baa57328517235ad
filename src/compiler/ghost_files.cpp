#include "compiler/ghost_files.h"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "base/limits.h"
#include "platform/files.h"
#include "text/charset.h"
#include "text/fold.h"
#include "text/hash.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun {
namespace {

std::vector<std::string> ghost_file_names(const std::string& folder, std::error_code& error) {
    // Notepad adds .txt where Explorer hides it.
    std::vector<std::string> names{std::string(ini_name), std::string(ini_name) + ".txt", std::string(descript_name)};
    const FileList list = list_files(folder + "/dict");
    error = list.error;
    for (const std::string& path : list.paths) {
        const std::string name = "dict/" + path;
        if (!is_leftover(name)) names.push_back(name);
    }
    return names;
}

std::string path_of(const std::string& folder, const std::string& name) {
    return (name == descript_name ? master_of(folder) : folder) + '/' += name;
}

/// macOS decomposes names too.
std::string composed_name(const std::string& name) {
    return is_utf8(name) ? compose(name) : name;
}

FileContent read_if_memory_allows(const std::string& path, std::size_t limit) {
    try {
        return read_file(path, limit);
    } catch (const std::bad_alloc&) {
        return {{}, std::make_error_code(std::errc::not_enough_memory)};
    }
}

}  // namespace

std::string kibun_folder_in(const std::string& master) {
    std::string own = master + '/' += own_folder_name;
    return path_exists(own + '/' += ini_name) ? own : master;
}

std::string master_of(const std::string& kibun_folder) {
    const std::size_t slash = kibun_folder.find_last_of("/\\");
    if (std::string_view(kibun_folder).substr(slash + 1) != own_folder_name) return kibun_folder;
    return slash == std::string::npos ? "." : kibun_folder.substr(0, slash);
}

std::optional<std::string> inner_path(const std::string& path) {
    if (path.starts_with('/') || path.starts_with('\\') || path.find(':') != std::string::npos ||
        without_controls(path) != path)
        return std::nullopt;
    std::string inner;
    for (const std::string_view part : split(path, U"/\\")) {
        if (part.starts_with("..")) return std::nullopt;
        if (part != ".") inner.append("/") += part;
    }
    return inner;
}

bool is_leftover(std::string_view name) {
    return name.find("/.") != std::string_view::npos || name.find("/~$") != std::string_view::npos;
}

std::string extension_of(std::string_view name) {
    return fold(replace_invalid(name.substr(std::min(name.rfind('.'), name.size()))));
}

FileKind kind_of_file(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, FileKind>, 7> kinds{{{".txt", FileKind::blocks},
                                                                                 {".csv", FileKind::table},
                                                                                 {".tsv", FileKind::table},
                                                                                 {".eliza", FileKind::eliza},
                                                                                 {".json", FileKind::lorebook},
                                                                                 {".png", FileKind::card},
                                                                                 {".lexicon", FileKind::lexicon}}};
    if (!name.starts_with("dict/")) return FileKind::other;
    const std::string extension = extension_of(name);
    for (const auto& [known, kind] : kinds) {
        if (extension == known) return kind;
    }
    return FileKind::other;
}

std::vector<GhostFile> read_ghost_files(const std::string& folder) {
    std::vector<GhostFile> files;
    std::error_code error;
    // Pictures have room of their own, so that they never crowd out a dictionary.
    std::size_t text_room = limits::dictionary_bytes;
    std::size_t picture_room = limits::file_bytes;
    for (const std::string& name : ghost_file_names(folder, error)) {
        const FileKind kind = kind_of_file(name);
        const bool wanted = !name.starts_with("dict/") || (kind != FileKind::other && kind != FileKind::lexicon);
        std::size_t& room = kind == FileKind::card ? picture_room : text_room;
        std::string path = path_of(folder, name);
        FileContent content = wanted ? read_if_memory_allows(path, std::min(room, limits::file_bytes)) : FileContent{};
        room -= content.bytes.size();
        if (!content.missing())
            files.push_back({composed_name(name), std::move(content.bytes), content.error, std::move(path)});
    }
    const auto in_dict =
        std::find_if(files.begin(), files.end(), [](const GhostFile& file) { return file.name.starts_with("dict/"); });
    std::stable_sort(in_dict, files.end(), [](const GhostFile& a, const GhostFile& b) { return a.name < b.name; });
    if (error) files.push_back({"dict", {}, error});
    return files;
}

std::uint64_t ghost_files_stamp(const std::string& folder) {
    std::error_code ignored;
    std::uint64_t stamp = empty_hash;
    for (const std::string& name : ghost_file_names(folder, ignored)) {
        const std::uint64_t file = file_stamp(path_of(folder, name));
        stamp = hash_text(to_hex(file, 16), hash_text(name, stamp));
    }
    return stamp;
}

}  // namespace kibun
