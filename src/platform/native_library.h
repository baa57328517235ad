// The dynamic linker, under one set of names.
#pragma once

#include <string>

namespace kibun {

using Export = void (*)();

/// Throws std::runtime_error with the cause.
void* open_library(const std::string& path);
Export find_export(void* library, const char* name);
Export find_program_export(const char* name);
void close_library(void* library);
/// Whether it is the module that this code is in.
bool is_own_library(void* library);

/// A folder as `load` expects it, or as `loadu` does, with a separator at the end.
std::string encode_load_path(std::string folder, bool utf8);

}  // namespace kibun
