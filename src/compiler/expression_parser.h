// Expressions and statements to operations, by precedence climbing. All of it throws Mistake.
#pragma once

#include <string_view>

#include "compiler/builder.h"

namespace kibun {

/// For `@if` and `${…}`. `text` is a part of `line`.
Expression parse_expression(Builder& builder, const Line& line, std::string_view text);

/// For `@do`: assignments and actions, joined by `;`.
Expression parse_statements(Builder& builder, const Line& line, std::string_view text);

}  // namespace kibun
