// The last step of a load: everything that lets a request find its variants without a scan.
#pragma once

#include <vector>

#include "dictionary/dictionary.h"

namespace kibun {

/// A dropped variant keeps its number but can never be chosen.
void build_indexes(Dictionary& dictionary, const std::vector<bool>& dropped);

}  // namespace kibun
