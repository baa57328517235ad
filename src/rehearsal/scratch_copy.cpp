#include "rehearsal/scratch_copy.h"

#include <memory>

#include "platform/files.h"
#include "platform/native.h"
#include "platform/system.h"
#include "text/fold.h"
#include "text/strings.h"

namespace kibun {
namespace {

bool is_a_save(const std::string& path, std::string_view own) {
    const std::string name = fold(replace_invalid(path));
    return name.starts_with(std::string(own) + "var/") || name.starts_with("satori_save") ||
           name.find("_variable.cfg") != std::string::npos;
}

/// Where a base runs. Some save in the current folder, so that is their own for as long as they live.
struct BasePlace {
    BasePlace() = default;
    ~BasePlace() {
        std::error_code ignored;
        if (!current.empty()) std::filesystem::current_path(current, ignored);
    }
    BasePlace(const BasePlace&) = delete;
    BasePlace& operator=(const BasePlace&) = delete;

    std::filesystem::path current;
    std::optional<ScratchCopy> copy;
};

}  // namespace

ScratchCopy::ScratchCopy(const std::string& master, Of what, bool with_save)
    : root_(utf8_path(std::filesystem::absolute(std::filesystem::temp_directory_path()) /
                      ("kibun-copy-" + to_hex(fresh_seed(), 16)))) {
    const std::string own = kibun_folder_in(master) == master ? "" : std::string(own_folder_name) + '/';
    try {
        std::filesystem::create_directories(native_path(path()));
        for (const std::string& name : list_files(master).paths) {
            if ((!with_save && is_a_save(name, own)) || (what == Of::base && name.starts_with(own + "dict/standard/")))
                continue;
            const std::filesystem::path target = native_path(path() + '/' += name);
            std::filesystem::create_directories(target.parent_path());
            std::filesystem::copy_file(native_path(master + '/' += name), target);
        }
    } catch (...) {
        remove();
        throw;
    }
}

ScratchCopy::~ScratchCopy() {
    remove();
}

void ScratchCopy::remove() const {
    std::error_code ignored;
    std::filesystem::remove_all(native_path(root_), ignored);
}

void allow_base(EngineOptions& options) {
    if (options.folder.empty()) return;
    options.folder = utf8_path(std::filesystem::absolute(native_path(options.folder)));
    options.base_folder = [master = master_of(options.folder), saving = options.saving,
                           place = std::make_shared<BasePlace>()] {
        if (saving != Saving::real && !place->copy)
            place->copy.emplace(master, ScratchCopy::Of::base, saving == Saving::read_only);
        std::string folder = place->copy ? place->copy->path() : master;
        std::error_code ignored;
        if (place->current.empty()) place->current = std::filesystem::current_path(ignored);
        std::filesystem::current_path(native_path(folder), ignored);
        return folder;
    };
}

}  // namespace kibun
