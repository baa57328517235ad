// Printing, with colour only on a terminal.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace kibun::cli {

/// Both add a line ending.
void print_line(std::string_view text = {});
void print_error(std::string_view text);

enum class Colour { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };
/// For standard output. The text itself if that is no terminal, or if NO_COLOR is set.
std::string paint(Colour colour, std::string_view text);

/// `file:line:column: severity: message`, leaving out what is unknown. `folder` goes before the file.
std::string headline(const Diagnostic& diagnostic, const std::string& folder = {});
void print_hint(const Diagnostic& diagnostic);
/// The headline, and the hint below it.
void print_with_hint(const Diagnostic& diagnostic, const std::string& folder);

}  // namespace kibun::cli
