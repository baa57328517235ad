// One reader for each family of formats. Each throws Mistake if the file as a whole is wrong.
#pragma once

#include "compiler/lorebook/fields.h"
#include "compiler/lorebook/lorebook.h"

namespace kibun {

/// SillyTavern's World Info, the book of a card, and the other books that SillyTavern imports.
void read_tavern_book(Fields& root, std::vector<Fields> entries, Lorebook& book, Reporter& reporter);
/// Gives the character's name.
std::string read_character_card(Fields& root, Lorebook& book, Reporter& reporter);
void read_yumina_world(Fields& root, Lorebook& book, Reporter& reporter);

}  // namespace kibun
