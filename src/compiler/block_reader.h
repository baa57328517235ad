// Files of blocks, in the two passes that Builder describes.
#pragma once

#include "compiler/builder.h"

namespace kibun {

void declare_blocks(Builder& builder, const Source& source);

/// A mistake costs the variant that it stands in.
void compile_blocks(Builder& builder, const Source& source);

}  // namespace kibun
