// An author's file that a command changes, and writes back in the charset that it was in.
#pragma once

#include <string>

#include "base/source.h"

namespace kibun::cli {

struct EditedFile {
    /// A file that does not exist is empty. Throws Failure if it cannot be read.
    EditedFile(std::string file, Charset unless_marked);

    /// Throws Failure, and changes nothing, if the charset lacks a character.
    void write() const;

    std::string path;
    Source source;
    Charset charset;
    bool marked = false;  ///< With a byte order mark.
};

}  // namespace kibun::cli
