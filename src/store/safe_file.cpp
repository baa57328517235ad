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

void SafeFile::set_damage_aside(std::string damaged, const Problem& problem) {
    std::string suffix;
    for (int number = 1; suffix.empty() || path_exists(path_ + suffix); ++number)
        suffix = ".damaged-" + std::to_string(number);
    tell(problem, name_ + suffix);
    keep_first(std::move(suffix), std::move(damaged));
}

bool SafeFile::still_holds(std::string_view bytes) const {
    // The stamp is coarse, so it is only for while a virus scanner has the file.
    const FileContent file = read_file(path_, limits::file_bytes);
    return file.error ? file_stamp(path_) == read_stamp_ : file.bytes == bytes;
}

std::string SafeFile::read_copy() const {
    FileContent copy = read_file(copy_path(), limits::file_bytes);
    return !copy.error && check_(copy.bytes, {}) ? std::move(copy.bytes) : std::string();
}

std::optional<std::string> SafeFile::read() {
    trouble_.reset();
    read_stamp_ = file_stamp(path_);
    FileContent file = read_file(path_, limits::file_bytes);
    if (file.missing() && if_missing_ == IfMissing::start_empty) return std::string();
    FileContent copy = read_file(copy_path(), limits::file_bytes);
    if (!file.error && check_(file.bytes, copy.bytes)) return std::move(file.bytes);
    if (file.missing() && copy.missing()) return std::string();
    for (const FileContent* each : {&file, &copy}) {
        if (!each->error || each->missing()) continue;
        trouble_ = diagnose(problem::save_unreadable, name_, describe(each->error));
        tell(problem::save_unreadable, describe(each->error));
        return std::nullopt;
    }

    const bool restorable = !copy.error && check_(copy.bytes, {});
    needs_repair_ = true;
    const bool known = std::exchange(damage_known_, true);
    if (file.missing() && restorable) {
        if (!known) tell(problem::save_missing);
        return std::move(copy.bytes);
    }
    if (!known) {
        // If both are damaged, the longer has more to rescue.
        set_damage_aside(restorable || file.bytes.size() >= copy.bytes.size() ? file.bytes : copy.bytes,
                         restorable ? problem::save_restored : problem::save_lost);
    }
    return restorable ? std::move(copy.bytes) : std::string();
}

bool SafeFile::write(std::string_view bytes) {
    std::error_code error;
    for (const auto& [suffix, kept] : to_keep_) {
        if (!error) error = write_file(path_ + suffix, kept);
    }
    if (!error) to_keep_.clear();
    if (!error) error = write_file(path_, bytes);
    if (!error) error = write_file(copy_path(), bytes);
    if (error) {
        // The two may now differ.
        needs_repair_ = true;
        trouble_ = diagnose(problem::save_unwritable, name_, describe(error));
        // A virus scanner's hold is over by the next try, and is not worth a word.
        if (++failures_ >= 2) tell(problem::save_unwritable, describe(error));
        return false;
    }
    needs_repair_ = false;
    damage_known_ = false;
    failures_ = 0;
    told_ = nullptr;
    trouble_.reset();
    mirrored_stamp_ = file_stamp(path_);
    return true;
}

void SafeFile::mirror_edits() {
    const std::uint64_t stamp = file_stamp(path_);
    if (stamp == mirrored_stamp_ || needs_repair_) return;
    const FileContent file = read_file(path_, limits::file_bytes);
    const FileContent copy = read_file(copy_path(), limits::file_bytes);
    if (file.error || (copy.error && !copy.missing())) return;
    if (file.bytes == copy.bytes || !check_(file.bytes, copy.bytes) || !write_file(copy_path(), file.bytes))
        mirrored_stamp_ = stamp;
}

void SafeFile::remove_leftovers() const {
    remove_unfinished_writes(path_);
}

}  // namespace kibun
