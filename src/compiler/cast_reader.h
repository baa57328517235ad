// descript.txt, and the SPEAKER, FACE and LEVEL_FACE keys, to a Cast.
#pragma once

#include <string_view>
#include <vector>

#include "base/ini.h"
#include "dictionary/cast.h"

namespace kibun {

/// `descript` is the bytes of the file `descript_file`, and empty if there is none.
Cast read_cast(Id descript_file, std::string_view descript, const std::vector<Setting>& settings, Reporter& reporter);

}  // namespace kibun
