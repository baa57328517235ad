// The standard streams as bytes, which is all that POSIX needs, and what Windows needs for pipes.
#pragma once

#include <cstdio>

#include "platform/console.h"

namespace kibun {

std::FILE* standard_file(Stream stream);
void write_bytes(Stream stream, std::string_view bytes);
std::optional<std::string> read_byte_line();

}  // namespace kibun
