#include "tooling/text_file.h"

#include "base/limits.h"
#include "platform/files.h"
#include "platform/native.h"
#include "tooling/wording.h"

namespace kibun {

void fail_to_read(const std::string& path, std::error_code error) {
    throw Failure({"{0} を読めません: {1}", "Cannot read {0}: {1}"}, {replace_invalid(path), describe(error)});
}

std::string read_bytes_or_fail(const std::string& path) {
    FileContent content = read_file(path, limits::file_bytes);
    if (content.error) fail_to_read(path, content.error);
    return std::move(content.bytes);
}

Source read_text_or_fail(const std::string& path, Charset charset) {
    Reporter reporter;
    std::optional<Source> source = decode_source(reporter.add_file(path), read_bytes_or_fail(path), charset, reporter);
    if (!source) throw Failure::saying(reporter.diagnostics.front().one_line(language()));
    return std::move(*source);
}

void write_or_fail(const std::string& path, std::string_view bytes) {
    // Renaming over a link would replace the link.
    std::error_code ignored;
    const bool linked = std::filesystem::is_symlink(native_path(path), ignored);
    const std::string target = linked ? utf8_path(std::filesystem::weakly_canonical(native_path(path))) : path;
    if (const std::error_code error = write_file(target, bytes)) {
        throw Failure({"{0} に書き込めません: {1}。ほかのアプリで開いていたら閉じてください。",
                       "Cannot write {0}: {1}. If another program has it open, close it there."},
                      {path, describe(error)});
    }
}

std::optional<std::string> decode_either(std::string_view bytes) {
    return decode(std::string(bytes), is_utf8(bytes) ? Charset::utf8 : Charset::shift_jis);
}

}  // namespace kibun
