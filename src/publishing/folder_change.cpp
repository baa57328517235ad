// All that needs room on the disk comes first: the new files, and copies of the old, go to a scratch folder. After that
// the change is only renames, and so is taking it back.
#include "publishing/folder_change.h"

#include "platform/files.h"
#include "platform/native.h"
#include "platform/native_files.h"
#include "tooling/wording.h"

namespace kibun {
namespace {

namespace fs = std::filesystem;

class FolderChange {
public:
    FolderChange(const std::string& folder, const std::vector<FileChange>& changes)
        : folder_(folder), scratch_(folder + "/.kibun-changing/"), changes_(changes), existed_(changes.size()) {}

    void make() {
        std::error_code ignored;
        fs::remove_all(native_path(scratch_), ignored);
        for (std::size_t index = 0; index < changes_.size(); ++index) check(index, prepare(index));
        for (; done_ < changes_.size(); ++done_) check(done_, commit(done_));
        tidy();
    }

private:
    [[nodiscard]] std::string place(std::size_t index) const { return folder_ + '/' + changes_[index].path; }
    [[nodiscard]] std::string old_copy(std::size_t index) const { return scratch_ + "old" + std::to_string(index); }
    [[nodiscard]] std::string new_copy(std::size_t index) const { return scratch_ + "new" + std::to_string(index); }

    std::error_code prepare(std::size_t index) {
        std::error_code error;
        fs::create_directories(native_path(scratch_), error);
        existed_[index] = path_exists(place(index));
        const std::optional<std::string>& bytes = changes_[index].bytes;
        if (error || !bytes) return error;
        if (existed_[index]) fs::copy_file(native_path(place(index)), native_path(old_copy(index)), error);
        return error ? error : write_file(new_copy(index), *bytes);
    }

    [[nodiscard]] std::error_code commit(std::size_t index) const {
        if (!changes_[index].bytes) return rename_file(place(index), old_copy(index));
        std::error_code error;
        fs::create_directories(native_path(place(index)).parent_path(), error);
        return error ? error : rename_file(new_copy(index), place(index));
    }

    void check(std::size_t index, std::error_code error) {
        if (!error) return;
        bool restored = true;
        while (done_ > 0) {
            --done_;
            if (!existed_[done_]) remove_file(place(done_));
            if (existed_[done_] && rename_file(old_copy(done_), place(done_))) restored = false;
        }
        if (!restored)
            throw Failure({"{0} に書き込めず（{1}）、元にも戻せませんでした。前のファイルは {2} にあります。",
                           "Cannot write {0} ({1}), nor put everything back. The old files are in {2}."},
                          {place(index), describe(error), scratch_});
        tidy();
        throw Failure(
            {"{0} に書き込めません: {1}。何も変えていません。ゴーストやほかのアプリが開いていたら、閉じてください。",
             "Cannot write {0}: {1}. Nothing was changed. If the ghost or another program has it open, close that."},
            {place(index), describe(error)});
    }

    void tidy() const {
        std::error_code ignored;
        fs::remove_all(native_path(scratch_), ignored);
        for (const FileChange& change : changes_) {
            for (fs::path inner = native_path(change.path).parent_path(); !inner.empty(); inner = inner.parent_path()) {
                const fs::path whole = native_path(folder_) / inner;
                if (!fs::is_directory(fs::symlink_status(whole, ignored)) || !fs::remove(whole, ignored)) break;
            }
        }
    }

    std::string folder_;
    std::string scratch_;
    const std::vector<FileChange>& changes_;
    std::vector<bool> existed_;
    std::size_t done_ = 0;
};

}  // namespace

void change_folder(const std::string& folder, const std::vector<FileChange>& changes) {
    FolderChange(folder, changes).make();
}

}  // namespace kibun
