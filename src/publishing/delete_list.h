// delete.txt: the files that a network update takes off the user's disk.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kibun {

inline constexpr const char* delete_list_name = "delete.txt";

/// SSP also reads delete1.txt and so on.
bool is_delete_list(std::string_view path);

/// Whether a line of the list names the file, or a folder that it lies in.
bool deletes(std::string_view line, std::string_view path);

/// The list with `gone` added, and without the lines that would delete one of `wanted`. All else stays, and so does its
/// charset. Throws Failure if it is not a list that the baseware can read.
std::string revised_delete_list(std::string_view bytes, const std::vector<std::string>& gone,
                                const std::vector<std::string>& wanted);

}  // namespace kibun
