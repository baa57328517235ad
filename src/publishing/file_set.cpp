#include "publishing/file_set.h"

#include "platform/files.h"
#include "tooling/text_file.h"

namespace kibun {

std::optional<std::string> read_if_present(const std::string& path) {
    FileContent content = read_file(path, release_bytes);
    if (content.missing()) return std::nullopt;
    if (content.error) fail_to_read(path, content.error);
    return std::move(content.bytes);
}

std::vector<std::string> list_or_fail(const std::string& folder) {
    FileList list = list_files(folder);
    if (list.error) fail_to_read(folder, list.error);
    return std::move(list.paths);
}

}  // namespace kibun
