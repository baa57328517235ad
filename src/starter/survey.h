// What `kibun adopt` makes of a ghost by reading its files. Nothing of the ghost is run.
#pragma once

#include <string>
#include <vector>

namespace kibun {

/// The DLL that the baseware would load, from ghost/master. Throws Failure if that cannot be told.
std::string find_own_shiori(const std::string& master);

struct Survey {
    std::string language;  ///< `ja` or `en`.
    /// `file:line` of each talk or function that may answer every message, and so leave none to Kibun.
    std::vector<std::string> catch_alls;
};

Survey survey_ghost(const std::string& master);

}  // namespace kibun
