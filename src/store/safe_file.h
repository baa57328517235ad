// A file that is never lost: written whole or not at all, mirrored in a copy, and never overwritten unread.
//
// A write goes to a temporary file, which is flushed to the disk and renamed over NAME. Then the same bytes go to
// NAME.bak in the same way. A kill at any moment therefore leaves each of the two whole, with NAME the newer. The copy
// is for what a rename cannot prevent: a disk that lies about flushing, a careless editor, a synchroniser.
//
// A read changes nothing on the disk. It decides what to run on, and what the next write must do first:
//
//     NAME        NAME.bak          runs on     the next write
//     sound       anything          NAME        (and `mirror_edits` copies a change made by hand)
//     missing     missing           nothing
//     missing     sound             NAME.bak    brings NAME back (unless a missing file means "start empty")
//     damaged     sound             NAME.bak    first keeps NAME as NAME.damaged-1, or the next free number
//     damaged     missing, damaged  nothing     first keeps the longer of the two in that way
//     unreadable  anything          NAME.bak    is not made until a later read succeeds
//
// For example, a power cut leaves save.json as 4,096 zeros. `read` gives save.json.bak and adds one notice. The next
// `write` makes save.json.damaged-1 of the zeros, then save.json, then save.json.bak. If the disk is full at any of the
// three, it stops there and the next `write` takes up the rest.
//
// tests/unit/store_test.cpp does the damage, and tests/product/test_saves.py the kills and the full disk.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kibun {

class SafeFile {
public:
    /// Tells whether `bytes` are sound. `copy` is the mirror's contents, or empty.
    using Check = bool (*)(std::string_view bytes, std::string_view copy);
    enum class IfMissing { restore, start_empty };

    /// What the user should be told goes to `notices`, once for each trouble.
    SafeFile(const std::string& folder, std::string_view name, Check check, IfMissing if_missing,
             std::vector<Diagnostic>& notices);

    /// The last good contents, empty if there are none. Nothing while the file cannot be read, and so must not be
    /// written. It changes nothing on the disk.
    std::optional<std::string> read();
    /// Whether the file is as `read` found it, when that gave `bytes`. It says nothing.
    [[nodiscard]] bool still_holds(std::string_view bytes) const;
    /// The mirror alone, to get by on meanwhile.
    [[nodiscard]] std::string read_copy() const;

    /// Only after a `read` that gave something. Keeps a damaged file aside first.
    bool write(std::string_view bytes);
    /// Has the next `write` first put `bytes` in a file of this name with `suffix` added.
    void keep_first(std::string suffix, std::string bytes) { to_keep_[std::move(suffix)] = std::move(bytes); }
    /// Brings the mirror up to date with a sound file that someone has edited. It says nothing and leaves the file
    /// alone, since an editor may be half-way through saving it.
    void mirror_edits();
    /// Only for the holder of the folder's lock.
    void remove_leftovers() const;
    [[nodiscard]] bool needs_repair() const { return needs_repair_; }
    /// Why the last read or write failed, if it did.
    [[nodiscard]] const std::optional<Diagnostic>& trouble() const { return trouble_; }

private:
    void set_damage_aside(std::string damaged, const Problem& problem);
    void tell(const Problem& problem, std::string_view detail = {});
    [[nodiscard]] std::string copy_path() const { return path_ + ".bak"; }

    std::string path_;
    std::string name_;
    Check check_;
    IfMissing if_missing_;
    std::vector<Diagnostic>& notices_;

    std::optional<Diagnostic> trouble_;
    std::uint64_t read_stamp_ = 0;
    std::uint64_t mirrored_stamp_ = 0;
    const Problem* told_ = nullptr;
    int failures_ = 0;
    bool needs_repair_ = false;
    bool damage_known_ = false;
    std::map<std::string, std::string> to_keep_;  ///< By suffix.
};

}  // namespace kibun
