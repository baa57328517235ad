#include "analysis/editing/draft.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/limits.h"
#include "platform/files.h"
#include "rehearsal/test_file.h"
#include "store/store.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace kibun::editing {
namespace {

/// A running ghost writes its save every few seconds, and a baseware its profile, and neither matters here.
std::uint64_t stamp_of_ghost(const std::string& master) {
    std::uint64_t stamp = file_stamp(master_of(master) + '/' += descript_name);
    for (const std::string& folder : {master, master_of(master) + "/../../shell"}) {
        for (const std::string& name : list_files(folder).paths) {
            const bool written = name.starts_with("var/") || name.find("profile/") != std::string::npos;
            if (written && !name.starts_with("dict/") && name != settings_name && name != learned_name) continue;
            // A shell may have thousands of pictures, and only their names count.
            const bool read = folder == master || extension_of(name) == ".txt";
            stamp = hash_text(to_hex(read ? file_stamp(folder + '/' += name) : 0, 16), hash_text(name, stamp));
        }
    }
    return stamp;
}

std::vector<GhostFile> read_test_files(const std::string& master) {
    std::vector<GhostFile> tests;
    for (const std::string& path : test_files(master)) {
        const std::string full = master + '/' += path;
        FileContent content = read_file(full, limits::file_bytes);
        tests.push_back({compose(replace_invalid(path)), std::move(content.bytes), content.error, full});
    }
    return tests;
}

bool is_loaded(const std::string& name) {
    return name == ini_name || (kind_of_file(name) != FileKind::other && !is_leftover(name));
}

}  // namespace

Draft::Draft(std::string master, Language language) : master_(std::move(master)), language_(language) {
    look_at_disk();
}

Draft Draft::copy() const {
    Draft other(master_, language_);
    other.open_ = open_;
    return other;
}

void Draft::changed(const std::string& name) {
    typed_line_.reset();
    const Form form = form_of(name);
    // A file that is not on the disk changes the numbers of the others as it comes and goes.
    const bool script = (form == Form::blocks || form == Form::eliza) && saved(name) != nullptr;
    if (form != Form::tests) stale_ = std::max(stale_, script ? Stale::scripts : Stale::all);
}

void Draft::open(Document document) {
    const std::string name = document.name();
    if (saved(name) == nullptr || this->document(name).text() != document.text()) changed(name);
    open_.insert_or_assign(name, std::move(document));
}

void Draft::close(const std::string& name) {
    if (open_.erase(name) > 0) changed(name);
}

void Draft::edit(const std::string& name, Point begin, Point end, std::string_view text) {
    if (!is_open(name)) open(document(name));
    const std::pair line(name, begin.line);
    const bool typing = (stale_ == Stale::nothing || typed_line_ == line) && begin.line == end.line &&
                        text.find_first_of("\r\n") == std::string_view::npos;
    open_.at(name).replace(begin, end, text);
    changed(name);
    if (typing && !opens_with(open_.at(name).line(begin.line), '#')) typed_line_ = line;
}

bool Draft::look_at_disk() {
    if (master_.empty()) return false;
    const std::uint64_t stamp = stamp_of_ghost(master_);
    if (stamp_ == stamp) return false;
    files_ = read_ghost_files(master_);
    for (GhostFile& overlay : Store(master_, Saving::read_only).overlay_files()) files_.push_back(std::move(overlay));
    tests_ = read_test_files(master_);
    base_.reset();
    const GhostFile* const ini = saved(std::string(ini_name));
    charset_ = ini == nullptr ? Charset::utf8 : declared_charset(ini->bytes);
    decoded_.clear();
    stale_ = Stale::all;
    stamp_ = stamp;
    return true;
}

std::vector<GhostFile> Draft::current_files() const {
    std::vector<GhostFile> files = files_;
    for (const auto& [name, document] : open_) {
        if (!is_loaded(name)) continue;
        const auto is_not_before = [&name = name](const GhostFile& file) {
            return name == ini_name || file.name.starts_with("var/") ||
                   (file.name.starts_with("dict/") && file.name >= name);
        };
        auto file = std::find_if(files.begin(), files.end(), is_not_before);
        if (file == files.end() || file->name != name) file = files.insert(file, {name, {}});
        // An editor's text is Unicode whatever CHARSET says, and the mark tells the load so.
        file->bytes = document.text().starts_with(byte_order_mark) ? "" : byte_order_mark;
        file->bytes += document.text();
        const bool fits = file->bytes.size() <= limits::file_bytes;
        file->error = fits ? std::error_code() : std::make_error_code(std::errc::file_too_large);
    }
    return files;
}

const LoadedGhost& Draft::ghost() {
    if (stale_ == Stale::nothing) return ghost_;
    // If this throws, what is left of the last ghost must not be built on.
    const Stale stale = std::exchange(stale_, Stale::all);
    ghost_ = stale == Stale::scripts ? recompile_scripts(current_files(), std::move(ghost_))
                                     : compile_ghost(current_files(), true);
    if (!master_.empty() && base_ != ghost_.parameters.base)
        surroundings_ = read_surroundings(master_, ghost_.parameters.base);
    base_ = ghost_.parameters.base;
    stale_ = Stale::nothing;
    return ghost_;
}

const LoadedGhost& Draft::ghost_around(const std::string& name, Id line) {
    return stale_ == Stale::scripts && typed_line_ == std::pair(name, line) ? ghost_ : ghost();
}

const std::optional<Shell>& Draft::shell() {
    if (stale_ == Stale::all) ghost();
    return surroundings_.shell;
}

std::vector<Diagnostic> Draft::diagnostics() {
    return lint_ghost(ghost(), surroundings_);
}

std::vector<std::string> Draft::names() const {
    std::set<std::string> names;
    for (const std::vector<GhostFile>* files : {&files_, &tests_}) {
        for (const GhostFile& file : *files) names.insert(file.name);
    }
    for (const auto& [name, document] : open_) names.insert(name);
    std::erase_if(names, [](const std::string& name) { return form_of(name) == Form::other; });
    return {names.begin(), names.end()};
}

const GhostFile* Draft::saved(const std::string& name) const {
    const std::vector<GhostFile>& files = name.starts_with("tests/") ? tests_ : files_;
    const auto file =
        std::find_if(files.begin(), files.end(), [&](const GhostFile& each) { return each.name == name; });
    return file == files.end() ? nullptr : &*file;
}

const Document& Draft::document(const std::string& name) {
    if (const auto open = open_.find(name); open != open_.end()) return open->second;
    if (const auto known = decoded_.find(name); known != decoded_.end()) return known->second;
    const GhostFile* const file = saved(name);
    std::string_view bytes = file == nullptr ? std::string_view() : file->bytes;
    const bool marked = take_byte_order_mark(bytes);
    std::optional<std::string> text = decode(std::string(bytes), marked ? Charset::utf8 : charset_);
    return decoded_.try_emplace(name, name, text ? std::move(*text) : replace_invalid(bytes)).first->second;
}

bool Draft::is_garbled(const std::string& name) {
    const GhostFile* const file = saved(name);
    return file != nullptr && !is_utf8(file->bytes) && document(name).text().find("\xEF\xBF\xBD") != std::string::npos;
}

std::string Draft::path_of(const std::string& name) const {
    const GhostFile* const file = saved(name);
    if (file != nullptr && !file->path.empty()) return file->path;
    return (name.starts_with("../") ? master_of(master_) : master_) + '/' += name;
}

}  // namespace kibun::editing
