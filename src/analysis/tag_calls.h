// The SakuraScript tags that call a block back, such as a choice or `\![raise,…]`.
#pragma once

#include <span>
#include <string_view>

namespace kibun {

/// Which argument of the tag names a block or an event. It is past the last if none does.
inline std::size_t called_argument(std::string_view tag, std::span<const std::string_view> arguments) {
    const auto is = [&](std::size_t index, std::string_view word) {
        return index < arguments.size() && arguments[index] == word;
    };
    if (tag == "q") return 1;
    if (tag == "_a" || tag == "__q") return 0;
    if (tag == "!" && (is(0, "raise") || is(0, "embed") || is(0, "notify"))) return 1;
    if (tag == "!" && (is(0, "timerraise") || is(0, "timernotify"))) return 3;
    if (tag == "!" && is(0, "open") && (is(1, "inputbox") || is(1, "passwordinput"))) return 2;
    return arguments.size();
}

}  // namespace kibun
