#include "studio/workspace.h"

#include <algorithm>

#include "base/limits.h"
#include "base/parameters.h"
#include "platform/files.h"
#include "platform/native.h"
#include "platform/native_files.h"
#include "text/fold.h"
#include "text/hash.h"
#include "text/strings.h"
#include "tooling/master_folder.h"
#include "tooling/paths.h"
#include "tooling/text_file.h"
#include "tooling/wording.h"

namespace kibun::studio {
namespace {

const std::initializer_list<std::string_view> text_extensions{".txt",   ".csv",  ".tsv", ".ini",
                                                              ".eliza", ".json", ".md",  ".dic"};
const std::initializer_list<std::string_view> picture_extensions{".png",  ".pna", ".apng", ".jpg",
                                                                 ".jpeg", ".gif", ".bmp",  ".webp"};

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// The charset that a baseware reads descript.txt, surfaces.txt and their kin in.
Charset baseware_charset(std::string_view text) {
    while (!text.empty()) {
        const std::vector<std::string_view> parts = split(take_line(text), U",");
        if (parts.size() == 2 && equal_ignoring_case(parts[0], "charset"))
            return charset_named(parts[1]).value_or(Charset::shift_jis);
    }
    return Charset::shift_jis;
}

}  // namespace

bool is_visible_name(std::string_view name) {
    return windows_can_name(name) && !name.starts_with('.');
}

Workspace::Workspace(const std::string& ghost) {
    const std::string master = absolute_folder(master_folder(ghost)) + '/';
    const std::size_t top = std::min(master.rfind("/ghost/master/"), master.size() - 1);
    root_ = master.substr(0, top);
    prefix_ = master.substr(top + 1);
}

/// The save is no part of it.
bool Workspace::holds(const std::string& path) const {
    for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
        end = path.find('/', begin);
        if (!is_visible_name(std::string_view(path).substr(begin, end - begin))) return false;
    }
    // Where a file that does not exist would be, its nearest folder tells.
    std::string existing = root_ + '/' += path;
    std::string real;
    while ((real = full_path(existing)).empty() && existing.size() > root_.size()) {
        std::error_code ignored;
        if (std::filesystem::is_symlink(native_path(existing), ignored)) return false;
        existing.erase(existing.rfind('/'));
    }
    return lies_in(real, full_path(root_)) && !lies_in(real, full_path(master() + "/var")) &&
           !lies_in(fold(path), prefix_ + "var");
}

std::string Workspace::locate(const std::string& path, std::initializer_list<std::string_view> extensions) const {
    if (!holds(path)) {
        throw Failure(
            {"「{0}」は使えません。ゴーストのフォルダの中の、var 以外にある、ふつうの名前のファイルだけを扱います。",
             "\"{0}\" cannot be used. The studio keeps to plainly named files inside the ghost's folder, and out of "
             "var."},
            {without_controls(replace_invalid(path))});
    }
    if (!is_among(extension_of(path), extensions)) {
        throw Failure({"{0} は、扱える種類のファイルではありません（{1} など）。",
                       "{0} is not a kind of file that can be used here, such as {1}."},
                      {path, std::string(*extensions.begin())});
    }
    return root_ + '/' += path;
}

Workspace::Listing Workspace::list() const {
    // Links can make a tree endless.
    constexpr std::size_t most_folders = 2000;
    Listing listing;
    std::vector<std::string> folders{""};
    for (std::size_t index = 0; index < std::min(folders.size(), most_folders); ++index) {
        std::vector<FolderEntry> entries;
        if (read_folder(root_ + '/' += folders[index], entries)) continue;
        for (const FolderEntry& entry : entries) {
            const std::string path = folders[index] + entry.name;
            if (entry.is_folder) {
                if (entry.name != "profile" && holds(path)) folders.push_back(path + '/');
                continue;
            }
            const std::uint64_t stamp = file_stamp(root_ + '/' += path);
            if (!path.starts_with("ghost/") || entry.name == descript_name)
                listing.look += prefix_.empty() ? 0 : hash_text(path, stamp);
            if (is_among(extension_of(path), text_extensions) && !entry.name.starts_with("~$") && holds(path))
                listing.texts[path] = stamp;
        }
    }
    return listing;
}

Charset Workspace::plain_charset(const std::string& path, std::string_view text) const {
    const std::string extension = extension_of(path);
    if (extension == ".json" || extension == ".md") return Charset::utf8;
    if (path == prefix_ + std::string(ini_name)) return declared_charset(text);
    if (!path.starts_with(prefix_ + "dict/") && !path.starts_with(prefix_ + "tests/")) return baseware_charset(text);
    return declared_charset(read_file(master() + '/' += ini_name, limits::file_bytes).bytes);
}

Workspace::Opened Workspace::open(const std::string& path) const {
    const std::string file = locate(path, text_extensions);
    // Kibun, Notepad and Excel all know a file with the mark for UTF-8.
    if (!path_exists(file)) return {{"", Charset::utf8, true, "\r\n"}, "", std::string(byte_order_mark)};
    std::string bytes = read_bytes_or_fail(file);
    std::optional<Document> document =
        read_document(bytes, is_ascii(bytes) ? plain_charset(path, bytes) : Charset::utf8);
    if (!document) {
        throw Failure({"{0} は UTF-8 でも Shift_JIS でもありません。メモ帳で開き、UTF-8 で保存し直してください。",
                       "{0} is in neither UTF-8 nor Shift_JIS. Open it in Notepad, and save it again as UTF-8."},
                      {path});
    }
    return {std::move(*document), to_hex(hash_text(bytes), 16), std::move(bytes)};
}

std::string Workspace::picture(const std::string& path) const {
    return read_bytes_or_fail(locate(path, picture_extensions));
}

Workspace::Saved Workspace::save(const std::string& path, const std::string& text, const std::string& revision,
                                 bool as_utf8) {
    if (text.find('\0') != std::string::npos)
        throw Failure({"{0} に NUL 文字があります。消してから保存してください。",
                       "{0} has a NUL character in it. Remove that, and save again."},
                      {path});
    Opened old = open(path);
    if (old.revision != revision) return {true};
    // This very edit may be what names the charset.
    if (is_ascii(old.bytes)) old.document.charset = plain_charset(path, text);
    if (as_utf8 && !old.document.marked) {
        old.bytes = std::string(byte_order_mark) + decode(old.bytes, old.document.charset).value_or("");
        old.document.charset = Charset::utf8;
        old.document.marked = true;
    }
    const Rewritten result = rewrite_document(old.bytes, old.document, text);
    if (result.unwritable) return {false, result.unwritable};

    const std::string file = locate(path, text_extensions);
    std::error_code ignored;
    using std::filesystem::perms;
    const perms mode = std::filesystem::status(native_path(file), ignored).permissions();
    if ((mode & perms::owner_write) == perms::none)
        throw Failure({"{0} は読み取り専用です。", "{0} is read-only."}, {path});
    write_or_fail(file, result.bytes);
    if (mode != perms::unknown) std::filesystem::permissions(native_path(file), mode, ignored);
    drafts_.erase(path);
    ++edits_;
    return {};
}

void Workspace::set_drafts(Drafts drafts) {
    for (const auto& [path, text] : drafts) static_cast<void>(locate(path, text_extensions));
    if (drafts == drafts_) return;
    drafts_ = std::move(drafts);
    ++edits_;
}

std::string Workspace::text(const std::string& path) const {
    const auto draft = drafts_.find(path);
    return draft != drafts_.end() ? draft->second : open(path).document.text;
}

std::vector<GhostFile> Workspace::ghost_files() const {
    std::vector<GhostFile> files = read_ghost_files(master());
    for (GhostFile& file : files) {
        const auto draft = file.path.empty() ? drafts_.end() : drafts_.find(file.path.substr(root_.size() + 1));
        if (draft != drafts_.end()) file.bytes = std::string(byte_order_mark) + draft->second;
    }
    return files;
}

std::uint64_t Workspace::stamp() const {
    return ghost_files_stamp(master()) + edits_;
}

}  // namespace kibun::studio
