#include "cli/edit/edited_file.h"

#include <algorithm>
#include <utility>

#include "cli/common/command.h"
#include "platform/files.h"
#include "tooling/text_file.h"

namespace kibun::cli {

EditedFile::EditedFile(std::string file, Charset unless_marked) : path(std::move(file)), charset(unless_marked) {
    if (!path_exists(path)) return;
    marked = read_bytes_or_fail(path).starts_with(byte_order_mark);
    if (marked) charset = Charset::utf8;
    source = read_text_or_fail(path, charset);
    if (!source.uncomposed.empty()) source.text = std::exchange(source.uncomposed, {});
}

void EditedFile::write() const {
    const std::string bytes = encode(source.text, charset);
    if (std::count(bytes.begin(), bytes.end(), '?') > std::count(source.text.begin(), source.text.end(), '?')) {
        throw Failure({"{0} は Shift_JIS なので、その文字を書けません。UTF-8 で保存し直してください。",
                       "{0} is in Shift_JIS, which lacks a character of that. Save it again as UTF-8."},
                      {path});
    }
    write_or_fail(path, std::string(marked ? byte_order_mark : "") + bytes);
}

}  // namespace kibun::cli
