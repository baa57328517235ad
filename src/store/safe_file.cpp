#include "store/safe_file.h"

#include <utility>

#include "base/limits.h"
#include "base/problems/running.h"
#include "platform/files.h"

namespace kibun {

SafeFile::SafeFile(const std::string& folder, std::string_view name, Check check, IfMissing if_missing,
                   std::vector<Diagnostic>& notices)
    : path_(folder + '/' += name), name_(name), check_(check), if_missing_(if_missing), notices_(notices) {}

void SafeFile::tell(const Problem& problem, std::string_view detail) {
    if (told_ != &problem) notices_.push_back(diagnose(problem, name_, detail));
    told_ = &problem;
}

std::string SafeFile::read_copy() const {
    FileContent copy = read_file(copy_path(), limits::file_bytes);
    return !copy.error && check_(copy.bytes, {}) ? std::move(copy.bytes) : std::string();
}

std::optional<std::string> SafeFile::read() {
    FileContent file = read_file(path_, limits::file_bytes);
    if (file.missing() && if_missing_ == IfMissing::start_empty) return std::string();
    FileContent copy = read_file(copy_path(), limits::file_bytes);
    if (!file.error && check_(file.bytes, copy.bytes)) return std::move(file.bytes);
    if (file.missing() && copy.missing()) return std::string();
    for (const FileContent* each : {&file, &copy}) {
        if (!each->error || each->missing()) continue;
        tell(problem::save_unreadable, describe(each->error));
        return std::nullopt;
    }

    const bool restorable = !copy.error && check_(copy.bytes, {});
    const bool known = std::exchange(needs_repair_, true);
    if (file.missing() && restorable) {
        if (!known) tell(problem::save_missing);
        return std::move(copy.bytes);
    }
    if (!known) {
        // If both are damaged, the longer has more to rescue.
        damaged_ = restorable || file.bytes.size() >= copy.bytes.size() ? file.bytes : copy.bytes;
        int number = 0;
        do {
            aside_suffix_ = ".damaged-" + std::to_string(++number);
        } while (path_exists(path_ + aside_suffix_));
        tell(restorable ? problem::save_restored : problem::save_lost, name_ + aside_suffix_);
    }
    return restorable ? std::move(copy.bytes) : std::string();
}

bool SafeFile::write(std::string_view bytes) {
    std::error_code error;
    if (damaged_) error = write_file(path_ + aside_suffix_, *damaged_);
    if (!error) damaged_.reset();
    if (!error) error = write_file(path_, bytes);
    if (!error) error = write_file(copy_path(), bytes);
    if (error) {
        // A virus scanner's hold is over by the next try, and is not worth a word.
        if (++failures_ >= 2) tell(problem::save_unwritable, describe(error));
        return false;
    }
    needs_repair_ = false;
    failures_ = 0;
    told_ = nullptr;
    return true;
}

}  // namespace kibun
