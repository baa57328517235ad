// The answers of a ghost that could not be loaded at all.
#pragma once

#include <string>
#include <string_view>

namespace kibun {

/// A boot or a double click gets the reason in the balloon, since few users ever open the baseware's error
/// log. A close is let through. All else is a 500 with the reason. It is in both languages, as LANGUAGE is not known.
std::string answer_after_failed_load(std::string_view request, std::string_view cause);

}  // namespace kibun
