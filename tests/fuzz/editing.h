#pragma once

#include <string>

namespace kibun::test {

/// The input is a stream of the language server's messages, or one on each line. `$/` stands for a ghost's URI.
void fuzz_lsp(const std::string& input);

/// The input is the text of a file that is open in an editor. Its length says which kind of file.
void fuzz_editing(const std::string& input);

}  // namespace kibun::test
