#include "speech/escape.h"

#include <algorithm>

#include "text/characters.h"
#include "text/sakura_script.h"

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

/// For between double quotes. `follows` is what will come after it there.
void append_quoted(std::string& script, std::string_view text, std::string_view follows, Quoting quoting) {
    constexpr std::size_t longest_variable = 24;
    for (std::size_t position = 0; position < text.size();) {
        const std::size_t begin = position;
        const char32_t c = next_char(text, position);
        bool live = c == '"' || (quoting == Quoting::commas_only &&
                                 std::u32string_view(U"\\%[]").find(c) != std::u32string_view::npos);
        if (c == '%') {
            const std::string ahead =
                std::string(text.substr(begin, longest_variable)).append(follows.substr(0, longest_variable));
            live |= variable_length(ahead) > 0 || ahead.starts_with("%property") || ahead.starts_with("%(");
        }
        append_harmless(script, live ? c + 0xFEE0 : c);
    }
}

bool needs_quotes(std::string_view escaped) {
    return escaped.find_first_of("\\[],") != std::string_view::npos;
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

std::string label_argument(std::string_view text, Quoting quoting) {
    std::string label;
    append_quoted(label, text, {}, quoting);
    // A baseware may show a label as it would a script.
    for (std::size_t at = 0; (at = label.find('\\', at)) != std::string::npos;) label.replace(at, 1, "＼");
    return needs_quotes(label) ? '"' + label + '"' : label;
}

void FilledTag::add_argument(std::span<const Part> parts, const piece::Argument& argument, Quoting quoting) {
    // Quotes of the author's within it would turn ours inside out.
    const auto has_quote = [](const Part& part) {
        return part.markup && part.markup->script().find('"') != std::string_view::npos;
    };
    const bool inert = argument.use == piece::Argument::Use::word || std::any_of(parts.begin(), parts.end(), has_quote);
    bool quoted = argument.quoted;
    std::string text;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        std::string front;
        if (part->markup) {
            front = part->markup->script();
        } else if (inert) {
            append_inert(front, part->text, InertPlace::tag_argument);
        } else {
            append_quoted(front, part->text, text, quoting);
            quoted |= needs_quotes(front) || front.find('%') != std::string::npos;
        }
        text.insert(0, front);
    }
    script_ += quoted ? '"' + text + '"' : text;
}

}  // namespace kibun
