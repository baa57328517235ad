#pragma once

#include <string>

namespace kibun::test {

/// The input is every text file of a shell and of a balloon.
void fuzz_shell(const std::string& input);

}  // namespace kibun::test
