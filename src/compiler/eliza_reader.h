// `.eliza` files, in the format of Chatbot::Eliza and of Hayden's program.
#pragma once

#include <array>
#include <vector>

#include "compiler/speech_compiler.h"

namespace kibun {

/// What may stand before the colon of a line.
inline constexpr std::array<std::string_view, 10> eliza_line_names{
    "initial", "final", "quit", "pre", "post", "synon", "key", "decomp", "reasmb", "reasm_for_memory"};

void declare_eliza(Builder& builder, const Source& source);

/// Merges the scripts in order: a repeated key gains patterns, and a repeated synonym gains words.
void compile_eliza(Builder& builder, SpeechCompiler& speech, const std::vector<Source>& sources);

}  // namespace kibun
