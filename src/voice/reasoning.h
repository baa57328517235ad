// Some servers leave a model's reasoning, and the marks of its chat template, in the text of the answer.
#pragma once

#include <string_view>

namespace kibun {

struct Reasoned {
    std::string_view answer;
    bool began = false;  ///< Reasoning began and did not end. None of it is in the answer.
    bool ended = false;  ///< The answer follows the end of some reasoning.
};

Reasoned without_reasoning(std::string_view text);

}  // namespace kibun
