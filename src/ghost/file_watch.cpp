#include "ghost/file_watch.h"

#include "compiler/ghost_files.h"
#include "platform/files.h"

namespace kibun {

std::uint64_t FileWatch::ini_stamp() const {
    return file_stamp(folder_ + '/' += ini_name);
}

void FileWatch::begin() {
    if (!seen_) seen_ = Stamps{ini_stamp(), ghost_files_stamp(folder_)};
}

bool FileWatch::changed(bool on) {
    if (!seen_ || (!on && ini_stamp() == seen_->ini)) return false;
    const Stamps now{ini_stamp(), ghost_files_stamp(folder_)};
    const Stamps before = std::exchange(*seen_, now);
    return before.ini != now.ini || before.all != now.all;
}

}  // namespace kibun
