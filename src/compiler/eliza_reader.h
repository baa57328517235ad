// `.eliza` files, in the format of Chatbot::Eliza and of Hayden's program.
#pragma once

#include <vector>

#include "compiler/speech_compiler.h"

namespace kibun {

void declare_eliza(Builder& builder, const Source& source);

/// Merges the scripts in order: a repeated key gains patterns, and a repeated synonym gains words.
void compile_eliza(Builder& builder, SpeechCompiler& speech, const std::vector<Source>& sources);

}  // namespace kibun
