#include "voice/markdown.h"

#include <algorithm>

#include "text/characters.h"
#include "text/strings.h"

namespace kibun {
namespace {

/// A code fence, a rule, or the line under a table's head.
bool is_only_layout(std::string_view line) {
    return line.starts_with("```") || (line.size() >= 3 && line.find_first_not_of("-*_=|: ") == std::string_view::npos);
}

/// The marks of headings, quotations and lists, each of which a space follows.
std::string_view without_line_marks(std::string_view line) {
    for (;;) {
        const std::string_view mark = line.substr(0, line.find(' '));
        const bool heading_or_quote = mark.find_first_not_of("#>") == std::string_view::npos;
        if (mark.size() == line.size() || !(heading_or_quote || mark == "-" || mark == "*" || mark == "+")) return line;
        line = trim(line.substr(mark.size()));
    }
}

/// Marks at both ends of some words.
struct Marked {
    std::string_view words;
    std::size_t end;
    bool may_be_action = false;
};

std::optional<Marked> link_at(std::string_view line, std::size_t at) {
    const std::size_t close = line.find(']', at);
    if (close == std::string_view::npos || !line.substr(close).starts_with("](http")) return std::nullopt;
    const std::size_t end = line.find(')', close);
    if (end == std::string_view::npos) return std::nullopt;
    return Marked{line.substr(at + 1, close - at - 1), end + 1};
}

std::optional<Marked> emphasis_at(std::string_view line, std::size_t at) {
    const std::size_t begin = std::min(line.find_first_not_of(line[at], at), line.size());
    const std::string_view mark = line.substr(at, begin - at);
    const char32_t before = char_before(line, at);
    const char32_t first = narrow(char_at(line, begin));
    if (mark.size() > 3 || mark == "~" || is_latin(before) || before == static_cast<char32_t>(mark[0]) ||
        is_space(first))
        return std::nullopt;
    // Faces such as (*´ω`*) and (>_<) are made of the same marks.
    const bool wordy = is_latin(first) || is_japanese(first) || first == U'「' || first == '"';
    if (mark.size() == 1 && (!wordy || narrow(before) == '(' || (mark == "_" && before != 0 && !is_space(before))))
        return std::nullopt;
    const std::size_t close = line.find(mark, begin);
    if (close == std::string_view::npos || is_space(char_before(line, close))) return std::nullopt;
    const std::size_t end = close + mark.size();
    if (mark[0] == '_' && is_latin(char_at(line, end))) return std::nullopt;
    return Marked{line.substr(begin, close - begin), end, mark == "*"};
}

bool stands_alone(std::string_view before, std::string_view after) {
    const std::string_view said = trim(before);
    const bool begins =
        said.empty() ||
        std::u32string_view(U".!?:~。…」♪\"").find(narrow(char_before(said, said.size()))) != std::u32string_view::npos;
    const char32_t next = char_at(trim(after), 0);
    return begins && (next == 0 || next == U'「' || (is_space(char_at(after, 0)) && (next < 'a' || next > 'z')));
}

/// One layer of them.
std::string without_inline_marks(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; at < line.size();) {
        const bool is_mark = std::string_view("*_~`").find(line[at]) != std::string_view::npos;
        const std::optional<Marked> marked = is_mark           ? emphasis_at(line, at)
                                             : line[at] == '[' ? link_at(line, at)
                                                               : std::nullopt;
        if (!marked) {
            plain += line[at++];
            continue;
        }
        at = marked->end;
        if (!marked->may_be_action || !stands_alone(plain, line.substr(at))) {
            plain += marked->words;
        } else if (plain.ends_with(' ')) {
            plain.pop_back();
        }
    }
    return std::string(trim(plain));
}

}  // namespace

std::string without_markdown(std::string_view text) {
    std::string plain;
    for (const std::string_view line : split(text, U"\r\n")) {
        if (is_only_layout(line)) continue;
        // The second pass takes marks within marks, as in a bold link.
        const std::string words = without_inline_marks(without_inline_marks(without_line_marks(line)));
        if (!words.empty()) plain.append(plain.empty() ? "" : "\n") += words;
    }
    return plain;
}

}  // namespace kibun
