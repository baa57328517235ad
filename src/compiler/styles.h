// The rules of a block with `@style`, and the STYLE parameter.
#pragma once

#include <span>
#include <string_view>

#include "compiler/builder.h"

namespace kibun {

/// A mistake costs only its rule.
void compile_style_rules(Builder& builder, std::span<const Line> lines, Style& style);

/// Once all styles are compiled. `chosen` names the style for the standard replies, unless it is empty.
void finish_styles(Builder& builder, std::string_view chosen);

}  // namespace kibun
