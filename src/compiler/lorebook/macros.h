// SillyTavern's and the card formats' macros that need nothing of the ghost.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// `<BOT>` and `<USER>` become `{{char}}` and `{{user}}`, and comments and `{{original}}` go. The rest stay.
std::string with_plain_macros(std::string_view text);

}  // namespace kibun
