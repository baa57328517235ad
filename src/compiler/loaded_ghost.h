// All that a load makes of a ghost's files.
#pragma once

#include <memory>

#include "base/parameters.h"
#include "compiler/writing.h"
#include "dictionary/dictionary.h"
#include "hearing/analyser.h"

namespace kibun {

struct LoadedGhost {
    Parameters parameters;
    Dictionary dictionary;
    /// Never null. It keeps no reference to the dictionary, whose words are passed to each call.
    std::unique_ptr<const Analyser> analyser;
    /// Null unless it was asked for.
    std::unique_ptr<Writing> writing;
};

}  // namespace kibun
