// A Lorebook to `lore`, variables and behaviours, in the two passes that Builder describes.
//
// Its text is data. Only macros that name the user, the character or a variable are filled in.
#pragma once

#include "compiler/builder.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

void declare_lorebook(Builder& builder, Lorebook& book);
/// Also gives the one notice of what was left out.
void compile_lorebook(Builder& builder, Lorebook& book);

}  // namespace kibun
