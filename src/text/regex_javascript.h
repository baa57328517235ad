// JavaScript's regular expressions, which lorebooks use, in the Perl syntax that the matcher reads.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// A Unicode property becomes the class `[:p…:]`. Throws RegexError.
std::u32string javascript_to_perl(std::string_view pattern, std::string_view flags, int most_groups);

}  // namespace kibun
