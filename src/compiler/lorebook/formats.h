// One reader for each tool's format. Each throws Mistake if the file as a whole is wrong.
#pragma once

#include "compiler/lorebook/fields.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

void read_world_info(Fields& root, Lorebook& book, Reporter& reporter);
void read_character_card(Fields& root, Lorebook& book, Reporter& reporter);
/// The book of a card, which may also be a file of its own.
void read_character_book(Fields& root, Lorebook& book, Reporter& reporter);
void read_yumina_world(Fields& root, Lorebook& book, Reporter& reporter);

}  // namespace kibun
