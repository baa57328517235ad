// updates2.dau and updates.txt, by which the baseware learns which files to fetch. UKADOC defines both.
#pragma once

#include <string>
#include <string_view>

#include "publishing/file_set.h"

namespace kibun {

inline constexpr const char* dau_name = "updates2.dau";
inline constexpr const char* update_text_name = "updates.txt";

std::string md5_of(std::string_view bytes);

/// Both lists of these files, in UTF-8. They give no dates, so the same files give the same lists.
FileSet update_lists(const FileSet& files);

/// The MD5 of each path in an updates.txt.
std::map<std::string, std::string> read_update_text(std::string_view bytes);

}  // namespace kibun
