#include "voice/reasoning.h"

#include <array>
#include <utility>

#include "text/strings.h"

namespace kibun {

Reasoned without_reasoning(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> brackets{{
        {"<think>", "</think>"},
        {"<thinking>", "</thinking>"},
        {"<thought>", "</thought>"},
        {"<reasoning>", "</reasoning>"},
        {"<seed:think>", "</seed:think>"},
        {"[THINK]", "[/THINK]"},
        {"◁think▷", "◁/think▷"},
        {"<|channel>thought", "<channel|>"},
        {"<|channel|>analysis", "<|channel|>final<|message|>"},
    }};
    Reasoned result;
    // A template may write the opening mark itself, so the closing one counts alone.
    for (const auto& [open, close] : brackets) {
        const std::size_t at = text.rfind(close);
        if (at == std::string_view::npos) continue;
        text.remove_prefix(at + close.size());
        result.ended = true;
    }
    for (const auto& [open, close] : brackets) {
        const std::size_t at = text.find(open);
        result.began |= at != std::string_view::npos;
        text = text.substr(0, at);
    }
    // What follows the end of a turn is a turn that the model made up.
    for (const std::string_view mark :
         {"<|im_end|>", "<|im_start|>", "<|eot_id|>", "<|end|>", "<|return|>", "<|endoftext|>", "<end_of_turn>",
          "<start_of_turn>", "</s>", "[INST]", "<context>"})
        text = text.substr(0, text.find(mark));
    result.answer = trim(text);
    return result;
}

}  // namespace kibun
