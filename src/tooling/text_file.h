// Reading and writing the files that an author names, with a Failure that says what is wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "base/source.h"

namespace kibun {

[[noreturn]] void fail_to_read(const std::string& path, std::error_code error);

std::string read_bytes_or_fail(const std::string& path);
/// Decoded as a dictionary is.
Source read_text_or_fail(const std::string& path, Charset charset = Charset::utf8);
void write_or_fail(const std::string& path, std::string_view bytes);

/// For bytes that declare no charset: as UTF-8 if they are that, else as Shift_JIS.
std::optional<std::string> decode_either(std::string_view bytes);

}  // namespace kibun
