// What can be told of a base SHIORI without running it.
#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.h"

namespace kibun {

struct BaseFile {
    std::string path;
    /// Why it is of no use on any machine.
    std::optional<Diagnostic> fault{};
    /// It is a Windows DLL, and this is not Windows.
    bool foreign = false;
};

/// `name` is the value of BASE.
BaseFile find_base_file(const std::string& master, const std::string& name);

}  // namespace kibun
