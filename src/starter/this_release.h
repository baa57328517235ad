// What this program has to put in a ghost.
#pragma once

#include "publishing/release.h"

namespace kibun {

Release this_release();

}  // namespace kibun
