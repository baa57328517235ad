// A date as people type it, in Japanese or English.
#pragma once

#include <optional>
#include <string_view>

#include "text/calendar.h"

namespace kibun {

/// The whole of `text`, folded or not, must be the date, though a time of day or a closing です may follow it.
/// Nothing for a day that does not exist.
///
/// A date without its year or month, and a weekday alone, is the next such day, today included. The month comes before
/// the day in `4/1`. Weeks begin on Monday, and `next friday` is that of next week. A weekend is its Saturday.
std::optional<Day> parse_date(std::string_view text, Day today);

}  // namespace kibun
