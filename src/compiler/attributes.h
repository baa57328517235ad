// The `@` lines of a block. All of it throws Mistake.
#pragma once

#include <string_view>

#include "compiler/builder.h"

namespace kibun {

/// What the attributes of one variant add up to.
struct Attributes {
    Entry entry;
    bool has_entry = false;
    bool lines = false;
    bool sequential = false;
    bool group = false;
};

/// Acts on the attributes that declare a name. Mistakes in the others wait for `compile_attribute`.
void declare_attribute(Builder& builder, Id block, const Line& line);

void compile_attribute(Builder& builder, Id block, const Line& line, Attributes& attributes);

}  // namespace kibun
