// The attributes that declare a name for the whole dictionary. All of it throws Mistake.
#pragma once

#include <string_view>

#include "compiler/builder.h"

namespace kibun {

/// `name = value`, then perhaps `in low..high`.
void read_variable(Builder& builder, const Line& line, std::string_view text);

/// `name = gauge change, gauge change`. For a name that exists, only the gauges listed are retuned.
void read_stimulus(Builder& builder, const Line& line, std::string_view text);

}  // namespace kibun
