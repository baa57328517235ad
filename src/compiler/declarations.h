// The attributes that declare a name for the whole dictionary. All of it throws Mistake.
#pragma once

#include <string>
#include <vector>

#include "compiler/builder.h"
#include "syntax/attribute.h"

namespace kibun {

/// Mistakes that cost no declaration wait for the variant to be compiled.
void declare_attribute(Builder& builder, Id block, const syntax::AttributeLine& attribute);

/// The body of an `@fn`, once all names are declared.
void compile_function(Builder& builder, const syntax::AttributeLine& attribute);

/// Names with commas between, folded. `text` is a part of the attribute's value.
std::vector<std::string> read_names(const syntax::AttributeLine& attribute, std::string_view text);

/// A line of an `@table`: a list of its cells, or the text itself if it has only one.
Value read_row(std::string_view text);

}  // namespace kibun
