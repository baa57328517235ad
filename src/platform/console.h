// The terminal and the process, in UTF-8 whatever the console's code page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibun {

enum class Stream { input, output, error };

bool is_terminal(Stream stream);
/// True if standard output now understands colour sequences.
bool enable_colour();

/// A pipe or a file gets the bytes exactly.
void write_console(Stream stream, std::string_view text);
/// Without its ending; nothing at the end of input. From a pipe or a file the bytes may be anything.
std::optional<std::string> read_console_line();

/// Whether the window will vanish with this process, as when a folder was dropped on the program.
bool owns_console();
void wait_for_key();

/// Without the program's name.
std::vector<std::string> program_arguments(int argc, char** argv);
/// With `/` between folders.
std::string program_file();
bool prefers_japanese();

}  // namespace kibun
