// What a language model is told: the lore that is in play, the engine's state as plain facts, and the chat so far.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/composer.h"

namespace kibun {

struct PromptMessage {
    Role role;
    std::string text;
    /// For `kibun prompt`: the section, and the lore's place if it is lore.
    std::string why;
};

struct Prompt {
    std::vector<PromptMessage> messages;
    /// Lore that fired but did not fit the budget, and history that did not fit the context.
    std::vector<std::string> left_out;
};

std::string_view name_of(Role role);

enum class Errand { reply, self_report };

/// Fires the lore that it uses.
Prompt build_prompt(Composer& composer, const Call& call, Errand errand);

}  // namespace kibun
