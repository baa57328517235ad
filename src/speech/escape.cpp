#include "speech/escape.h"

#include "text/characters.h"

namespace kibun {
namespace {

/// One baseware, and some converters, read the yen sign as a backslash.
void append_harmless(std::string& script, char32_t c) {
    if (!is_control(c)) {
        append_char(script, c == U'¥' ? U'￥' : c);
    } else if (is_space(c)) {
        script += ' ';
    }
}

}  // namespace

void append_balloon_char(std::string& script, char32_t c) {
    if (c == '\\' || c == '%') script += '\\';
    append_harmless(script, c);
}

void append_inert(std::string& script, std::string_view text, InertPlace place) {
    const std::u32string_view special = place == InertPlace::tag_argument ? U"\\%[],\":" : U"\\%|";
    for (std::size_t position = 0; position < text.size();) {
        const char32_t c = next_char(text, position);
        // Only in `script:` is a colon special, and addresses need theirs.
        const bool keeps = special.find(c) == std::u32string_view::npos ||
                           (c == ':' && text.substr(position).starts_with("//") && text.starts_with("http"));
        append_harmless(script, keeps ? c : c + 0xFEE0);
    }
}

}  // namespace kibun
