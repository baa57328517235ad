// A zip archive that depends on nothing but the names and bytes of its files.
#pragma once

#include <string>

#include "publishing/file_set.h"

namespace kibun {

/// Names are UTF-8, and marked so unless they are ASCII. Throws Failure if there are more files than a zip can count.
std::string zip_archive(const FileSet& files);

}  // namespace kibun
