// The bounds on work and size that several files share. docs/en/safety.md states every limit for authors.
#pragma once

#include <cstddef>

namespace kibun::limits {

inline constexpr std::size_t request_bytes = std::size_t{1} << 20;
inline constexpr std::size_t heard_bytes = std::size_t{16} << 10;

inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t dictionary_bytes = std::size_t{96} << 20;
inline constexpr std::size_t json_bytes = std::size_t{16} << 20;
inline constexpr std::size_t json_values = 500'000;
inline constexpr std::size_t line_bytes = std::size_t{64} << 10;
inline constexpr std::size_t word_bytes = 300;
inline constexpr std::size_t diagnostics = 1000;

/// Of blocks inside blocks, and of brackets in an expression.
inline constexpr int nesting = 32;
/// Pieces of speech in one request.
inline constexpr std::size_t expansion_steps = 20'000;
/// Gates, operations and compared characters in one request.
inline constexpr std::size_t work = 20'000'000;
inline constexpr std::size_t speech_bytes = std::size_t{64} << 10;
inline constexpr std::size_t value_bytes = std::size_t{64} << 10;
/// Of a list or a map, with all that is in it.
inline constexpr std::size_t list_items = 10'000;
inline constexpr std::size_t list_bytes = std::size_t{1} << 20;
inline constexpr int list_depth = 8;
/// Of operations inside each other, through every function and block that is under way. It bounds the stack.
inline constexpr int evaluation_depth = 160;
inline constexpr std::size_t arguments = 16;
inline constexpr std::size_t timers = 100;
inline constexpr std::size_t facts = 500;
inline constexpr std::size_t fact_bytes = 2000;
inline constexpr int behaviour_rounds = 16;

/// The combinations of the choices in one style rule.
inline constexpr std::size_t style_choices = 1000;
inline constexpr std::size_t pattern_items = 32;
inline constexpr int goto_hops = 16;
inline constexpr std::size_t eliza_memories = 20;
inline constexpr std::size_t messages = 20;
inline constexpr std::size_t taught_words = 10'000;

inline constexpr std::size_t saori_modules = 64;
inline constexpr std::size_t voice_response_bytes = std::size_t{1} << 20;
inline constexpr std::size_t voice_characters = 400;

}  // namespace kibun::limits
