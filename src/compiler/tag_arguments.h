// What each argument of a SakuraScript tag decides, and so what a slot may put there.
#pragma once

#include <optional>
#include <string_view>

#include "dictionary/piece.h"

namespace kibun {

/// `head` is the tag as far as its first slot's argument, and `position` counts from 0. Nothing if a slot there would
/// choose the command.
std::optional<piece::Argument::Use> use_of_argument(std::string_view head, Id position);

}  // namespace kibun
