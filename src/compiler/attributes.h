// The `@` lines of a variant to its Entry. All of it throws Mistake.
#pragma once

#include <optional>

#include "compiler/expression_compiler.h"
#include "syntax/attribute.h"

namespace kibun {

/// What the attributes of one variant add up to.
struct Attributes {
    Entry entry;
    bool has_entry = false;
    Scope scope;
    bool lines = false;
    Expression index;  ///< With `@index`, each line is a variant that passes when this is its number.
    bool sequential = false;
    bool declares = false;  ///< It names words, and has no speech.
    bool table = false;
    std::optional<Style> style;
};

/// For any but those that run where they stand.
void compile_attribute(Builder& builder, Id block, const syntax::AttributeLine& line, Attributes& attributes);

}  // namespace kibun
