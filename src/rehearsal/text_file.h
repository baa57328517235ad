// Reading and writing the files that an author names, with a Failure that says what is wrong.
#pragma once

#include <string>
#include <string_view>

#include "base/source.h"

namespace kibun {

std::string read_bytes_or_fail(const std::string& path);
/// Decoded as a dictionary is.
Source read_text_or_fail(const std::string& path, Charset charset = Charset::utf8);
void write_or_fail(const std::string& path, std::string_view bytes);

}  // namespace kibun
