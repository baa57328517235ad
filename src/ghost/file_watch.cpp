#include "ghost/file_watch.h"

#include "compiler/ghost_files.h"
#include "platform/files.h"

namespace kibun {

bool FileWatch::changed(bool on) {
    if (!on && !seen_) return false;
    const std::uint64_t ini = file_stamp(folder_ + '/' += ini_name);
    if (!on && ini == seen_->ini) return false;
    const Stamps now{ini, ghost_files_stamp(folder_)};
    const std::optional<Stamps> before = std::exchange(seen_, now);
    return before && (before->ini != now.ini || before->all != now.all);
}

}  // namespace kibun
