// Files of blocks, in the two passes that Builder describes.
#pragma once

#include "compiler/speech_compiler.h"
#include "syntax/outline.h"

namespace kibun {

/// Gives the block of each variant, or `no_id` for one without a name.
std::vector<Id> declare_blocks(Builder& builder, const syntax::Outline& outline);

/// A mistake costs the variant that it stands in.
void compile_blocks(Builder& builder, SpeechCompiler& speech, const syntax::Outline& outline,
                    const std::vector<Id>& blocks);

}  // namespace kibun
