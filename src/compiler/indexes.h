// The last step of a load: everything that lets a request find its variants without a scan.
#pragma once

#include "dictionary/dictionary.h"

namespace kibun {

void build_indexes(Dictionary& dictionary);

}  // namespace kibun
