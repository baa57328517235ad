#include "compiler/lorebook/macros.h"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.h"

namespace kibun {
namespace {

bool begins_like(std::string_view text, std::string_view start) {
    return equal_ignoring_case(text.substr(0, start.size()), start);
}

/// The size of the comment that `text` begins with, which may have several lines and macros of its own; else 0.
std::size_t comment_size(std::string_view text) {
    if (!begins_like(text, "{{//") && !begins_like(text, "{{comment:") && !begins_like(text, "{{hidden_key:")) return 0;
    int depth = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if ((text[at] != '{' && text[at] != '}') || text[at + 1] != text[at]) continue;
        depth += text[at++] == '{' ? 1 : -1;
        if (depth == 0) return at + 1;
    }
    return std::string_view::npos;
}

}  // namespace

std::string with_plain_macros(std::string_view text) {
    // {{original}} stands for the program's own instruction, and Kibun's is always sent.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> spellings{
        {{"<user>", "{{user}}"},
         {"<bot>", "{{char}}"},
         {"<char>", "{{char}}"},
         {"<group>", "{{char}}"},
         {"<charifnotgroup>", "{{char}}"},
         {"{{group}}", "{{char}}"},
         {"{{charifnotgroup}}", "{{char}}"},
         {"{{original}}", ""},
         {"{{noop}}", ""},
         {"{{newline}}", "\n"}}};
    std::string plain;
    bool comments_close = true;
    for (std::size_t mark = 0; (mark = text.find_first_of("<{")) != std::string_view::npos;) {
        plain += text.substr(0, mark);
        text.remove_prefix(mark);
        const auto* const known = std::find_if(spellings.begin(), spellings.end(),
                                               [&](const auto& each) { return begins_like(text, each.first); });
        const std::size_t comment = comments_close ? comment_size(text) : 0;
        // Looking for the end of each of many open comments would take quadratic time.
        comments_close &= comment != std::string_view::npos;
        if (comment > 0 && comments_close) {
            text.remove_prefix(comment);
        } else {
            plain += known == spellings.end() ? text.substr(0, 1) : known->second;
            text.remove_prefix(known == spellings.end() ? 1 : known->first.size());
        }
    }
    return plain += text;
}

}  // namespace kibun
