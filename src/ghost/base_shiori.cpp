#include "ghost/base_shiori.h"

#include <algorithm>
#include <vector>

#include "base/problems/base_shiori.h"
#include "compiler/base_file.h"
#include "compiler/ghost_files.h"
#include "platform/files.h"
#include "platform/threads.h"

namespace kibun {
namespace {

/// The system loads a file once in a process, and a SHIORI keeps one ghost in its globals. A second would wipe it.
class ClaimedBases {
public:
    bool claim(const std::string& file) {
        const std::lock_guard lock(mutex_);
        if (std::find(files_.begin(), files_.end(), file) != files_.end()) return false;
        files_.push_back(file);
        return true;
    }

    void release(const std::string& file) {
        const std::lock_guard lock(mutex_);
        std::erase(files_, file);
    }

private:
    Mutex mutex_;
    std::vector<std::string> files_;
} claimed_bases;

}  // namespace

BaseShiori::BaseShiori(const std::string& master, std::string name) : name_(std::move(name)) {
    const BaseFile file = find_base_file(master, name_);
    fault_ = file.fault;
    if (!fault_ && file.foreign) fail(problem::base_needs_windows);
    if (!fault_) open(file.path, master);
}

BaseShiori::~BaseShiori() {
    library_.reset();
    claimed_bases.release(claimed_);
}

void BaseShiori::fail(const Problem& problem, std::string_view detail) {
    fault_ = diagnose(problem, ini_name, name_, detail);
}

void BaseShiori::open(const std::string& file, const std::string& master) {
    const std::string resolved = full_path(file);
    const std::string& identity = resolved.empty() ? file : resolved;
    if (!claimed_bases.claim(identity)) return fail(problem::base_in_use);
    claimed_ = identity;
    try {
        library_.emplace(file, master);
    } catch (const LibraryError& error) {
        fail(error.cause == LibraryError::Cause::load_failed ? problem::base_load_failed : problem::base_not_a_shiori);
    } catch (const std::runtime_error& error) {
        fail(problem::base_not_opened, error.what());
    }
}

std::optional<std::string> BaseShiori::request(std::string_view bytes) {
    if (!library_) return std::nullopt;
    std::optional<std::string> response = library_->request(bytes);
    fault_.reset();
    if (response && response->starts_with("SHIORI/")) return response;
    fail(response && !response->empty() ? problem::base_gave_garbage : problem::base_gave_nothing);
    return std::nullopt;
}

}  // namespace kibun
