// `KEY=VALUE` files: reading them, and changing one value while the rest stays as it was typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace kibun {

struct Setting {
    std::string key;
    std::string value;
    Location where;
};

std::vector<Setting> read_ini(const Source& source, Reporter& reporter);

/// `text` with `key` set: in place if it is there, else on a new last line.
std::string with_setting(std::string_view text, std::string_view key, std::string_view value);

}  // namespace kibun
