// Everything under var/: the save, the taught words and the changed settings.
//
// Changes wait in memory until `flush` gets them to the disk, however many tries that takes.
//
// Only the store that holds the folder's lock writes. Loading does not take it, since a baseware may load a ghost
// only to ask for its homeurl: `catch_up` does, when the ghost begins to live. Another ghost on the folder runs unsaved
// and says so. When the first has gone, it takes the lock and goes on from the first's save.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compiler/load.h"
#include "compiler/word_rows.h"
#include "mind/state.h"
#include "platform/folder_lock.h"
#include "store/safe_file.h"
#include "store/save_format.h"

namespace kibun {

enum class Saving {
    real,       ///< Reads and writes var/.
    read_only,  ///< Starts from var/, and leaves it alone.
    none,       ///< Starts afresh, and leaves it alone.
};

struct TaughtWord {
    std::string word;
    std::string pos;
    std::string genre;
    std::string titles;
    int value = 0;
};

class Store {
public:
    Store(const std::string& folder, Saving saving);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    State load_state();
    /// learned.csv and settings.ini as they are now, with the changes that still wait.
    std::vector<GhostFile> overlay_files();

    /// False if the limit on taught words is reached.
    bool teach(TaughtWord word);
    void set_parameter(std::string key, std::string value);

    /// Takes the lock if it is free, and tries again to read a save that could not be. True if what the ghost is
    /// running on has turned out to be wrong, so that it should call `load_state` again. It must come before `flush`.
    bool catch_up();
    /// Writes whatever differs from the disk. False if something is left for another try.
    bool flush(const State& state);
    [[nodiscard]] bool has_work() const;
    /// After a `flush`: why not everything is on the disk, if that is so.
    [[nodiscard]] std::optional<Diagnostic> trouble() const;

    /// For the user, about trouble with these files.
    std::vector<Diagnostic> notices;

private:
    bool take_lock();
    bool flush_state(const State& state);
    std::optional<std::string> read_overlay(SafeFile& file);
    [[nodiscard]] std::string with_taught_words(const std::string& table) const;
    [[nodiscard]] std::string with_settings(std::string ini) const;

    std::string folder_;
    Saving saving_;
    FolderLock lock_;
    enum class Claim { none, refused, held } claim_ = Claim::none;
    SafeFile save_;
    SafeFile learned_;
    SafeFile settings_;

    /// `unread`: the file may hold something that the ghost has not loaded.
    enum class Access { open, unread, newer } access_ = Access::open;
    std::string saved_text_;
    int saved_format_ = 0;
    UnknownFields unknown_fields_;
    std::vector<TaughtWord> taught_;
    std::vector<std::pair<std::string, std::string>> changed_settings_;
};

}  // namespace kibun
