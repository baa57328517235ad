// Puts Kibun in front of a ghost's own SHIORI, and takes it out again.
//
// A record in ghost/master lists what was added and how the `shiori` line was. It is written first and that line last,
// so an adoption that is cut short leaves a ghost that works, and can be finished or undone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kibun {

inline constexpr std::string_view adopted_module = "kibun.dll";
inline constexpr std::string_view adoption_record = "kibun-adopted.json";

struct AdoptionPlan {
    std::string base;
    std::string language;  ///< `ja` or `en`.
    std::string style;     ///< Empty for none.
};

/// The names of the ready styles, in that language first and then their other names.
std::vector<std::string> ready_styles(const std::string& language, bool with_other_names);

/// These give what they did, a line each, and throw Failure.
std::vector<std::string> adopt(const std::string& master, const AdoptionPlan& plan);
/// For a ghost that has a record. Nothing if there was nothing left to do.
std::vector<std::string> finish_adoption(const std::string& master);
std::vector<std::string> undo_adoption(const std::string& master);

}  // namespace kibun
