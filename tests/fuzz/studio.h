// Fuzzes what the studio reads: the files that it edits, and the calls of its page.
#pragma once

#include <string>

namespace kibun::test {

void fuzz_document(const std::string& input);
void fuzz_studio(const std::string& input);

}  // namespace kibun::test
